// Builds dist/, or the folder given as the first argument: the Action, the CLI, the library and the config schema.
import { execFileSync } from 'node:child_process';
import { chmodSync, mkdirSync, rmSync, writeFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { dirname, join, resolve } from 'node:path';
import { build } from 'esbuild';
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
  "import{createRequire as __createRequire}from'node:module';const require=__createRequire(import.meta.url);";

rmSync(out, { recursive: true, force: true });
mkdirSync(out, { recursive: true });

// Node parses a whole bundle before it runs any of it, so these are bundled apart and loaded when they are needed.
const APART = {
  commands: 'src/cli/run.ts',
  hook: 'src/cli/commands/hook.ts',
  'final-message': 'src/agent/hooks/final-message.ts',
  verify: 'src/verify/checkout.ts',
  config: 'src/config/parse.ts',
  pr: 'src/cli/commands/pr.ts',
  mcp: 'src/agent/mcp.ts',
};
const leaveApart = {
  name: 'leave-apart',
  setup: (bundler) =>
    bundler.onResolve({ filter: /^\./ }, ({ kind, path, resolveDir }) => {
      const source = resolve(resolveDir, path.replace(/\.js$/, '.ts'));
      const name = Object.keys(APART).find((each) => resolve(APART[each]) === source);
      return name && kind === 'dynamic-import' ? { path: `./${name}.cjs`, external: true } : undefined;
    }),
};
// The CLI is CommonJS throughout, which Node starts faster than ES modules.
const cli = {
  ...shared,
  format: 'cjs',
  plugins: [leaveApart],
  supported: { 'dynamic-import': false },
  define: { 'import.meta.filename': '__filename' },
  outdir: join(out, 'cli'),
  outExtension: { '.js': '.cjs' },
};

const builds = await Promise.all([
  build({ ...shared, entryPoints: ['src/action/main.ts'], format: 'cjs', outfile: join(out, 'action.cjs') }),
  build({
    ...shared,
    entryPoints: ['src/index.ts'],
    format: 'esm',
    outfile: join(out, 'index.js'),
    banner: { js: withRequire },
  }),
  build({
    ...cli,
    entryPoints: { pushproof: 'src/cli/main.ts' },
    banner: { js: '#!/usr/bin/env node' },
  }),
  build({ ...cli, entryPoints: APART }),
]);
chmodSync(join(out, 'cli/pushproof.cjs'), 0o755);
writeLicences(builds, join(out, 'LICENSES.txt'));

const schemaModule = await build({ ...shared, entryPoints: ['src/config/schema.ts'], format: 'esm', write: false });
const { configJsonSchema } = await import(
  `data:text/javascript;base64,${Buffer.from(schemaModule.outputFiles[0].text).toString('base64')}`
);
writeFileSync(join(out, 'config.schema.json'), `${JSON.stringify(configJsonSchema(), null, 2)}\n`);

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
