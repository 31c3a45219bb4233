// Builds dist/, or the folder given as the first argument: the Action, the CLI, the library and the config schema.
import { execFileSync } from 'node:child_process';
import { chmodSync, copyFileSync, mkdirSync, rmSync, writeFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { basename, dirname, join, resolve } from 'node:path';
import { build, transform } from 'esbuild';
import { chunkNames } from './chunk-names.mjs';
import { writeGrammars } from './grammars.mjs';
import { writeLicences } from './licences.mjs';
import { pruneTypes } from './prune-types.mjs';

const out = resolve(process.argv[2] ?? 'dist');
const shared = {
  bundle: true,
  platform: 'node',
  target: 'node20',
  minify: true,
  legalComments: 'none',
  metafile: true,
  mainFields: ['module', 'main'],
};
// Some dependencies are CommonJS, and an ES module has no `require` for them.
const withRequire =
  "import{createRequire as __createRequire}from'node:module';import{fileURLToPath as __toPath}from'node:url';const require=__createRequire(import.meta.url),__file=__toPath(import.meta.url);";
// web-tree-sitter only hands its own address to `createRequire`, which takes a path too.
const inCommonJs = { 'import.meta.filename': '__filename', 'import.meta.url': '__filename' };
const assetsAt = (folder) => ({ ASSETS: JSON.stringify(folder) });

rmSync(out, { recursive: true, force: true });
mkdirSync(out, { recursive: true });

// The CLI is split at its dynamic imports, so that a hook loads only what it needs. Splitting needs ES modules, and
// CommonJS starts faster, so each part is then converted.
async function buildCli() {
  const outdir = join(out, 'cli');
  const built = await build({
    ...shared,
    entryPoints: { pushproof: 'src/apps/cli/main.ts', worker: 'src/apps/server/worker.ts' },
    format: 'esm',
    splitting: true,
    // Its ES module declares a `require` of its own, which would hide the real one after the conversion.
    alias: { 'web-tree-sitter': './node_modules/web-tree-sitter/web-tree-sitter.cjs' },
    define: assetsAt('..'),
    outdir,
    outExtension: { '.js': '.cjs' },
    write: false,
  });
  mkdirSync(outdir);
  const asCommonJs = { format: 'cjs', minify: true, supported: { 'dynamic-import': false } };
  const names = chunkNames(built.metafile);
  const renamed = (name) => names.get(name) ?? name;
  for (const { path, text } of built.outputFiles) {
    const linked = text.replace(/(?<="\.\/)[\w.-]+\.cjs(?=")/g, renamed);
    const { code } = await transform(linked, { ...asCommonJs, define: inCommonJs });
    const name = renamed(basename(path));
    writeFileSync(join(outdir, name), name === 'pushproof.cjs' ? `#!/usr/bin/env node\n${code}` : code);
  }
  return built;
}

async function load(source) {
  const { outputFiles } = await build({ ...shared, entryPoints: [source], format: 'esm', write: false });
  return import(`data:text/javascript;base64,${Buffer.from(outputFiles[0].text).toString('base64')}`);
}

const builds = await Promise.all([
  build({
    ...shared,
    entryPoints: ['src/apps/action/main.ts'],
    format: 'cjs',
    define: { ...inCommonJs, ...assetsAt('.') },
    outfile: join(out, 'action.cjs'),
  }),
  build({
    ...shared,
    entryPoints: ['src/index.ts'],
    format: 'esm',
    outfile: join(out, 'index.js'),
    define: { 'import.meta.filename': '__file', ...assetsAt('.') },
    banner: { js: withRequire },
  }),
  buildCli(),
]);
chmodSync(join(out, 'cli/pushproof.cjs'), 0o755);
await writeGrammars(join(out, 'grammars'), load);
copyFileSync('src/report/model/reader.bin', join(out, 'reader.bin'));
writeLicences(builds, join(out, 'LICENSES.txt'));

const { configJsonSchema } = await load('src/config/schema.ts');
const { DEFAULT_CONFIG } = await load('src/config/config.ts');
writeFileSync(join(out, 'config.schema.json'), `${JSON.stringify(configJsonSchema(DEFAULT_CONFIG), null, 2)}\n`);

const tsc = join(dirname(createRequire(import.meta.url).resolve('typescript/package.json')), 'bin/tsc');
const declarations = [
  '--noEmit',
  'false',
  '--declaration',
  '--emitDeclarationOnly',
  '--rootDir',
  'src',
  '--outDir',
  join(out, 'types'),
];
execFileSync(process.execPath, [tsc, ...declarations], { stdio: 'inherit' });
pruneTypes(join(out, 'types'));
