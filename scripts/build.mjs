// Builds dist/, or the folder given as the first argument: the Action, the CLI, the library and the config schema.
import { execFileSync } from 'node:child_process';
import { chmodSync, mkdirSync, rmSync, writeFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { basename, dirname, join, resolve } from 'node:path';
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

// These two commands are bundled apart. Sharing a chunk with them would make every hook load the whole of zod.
const APART = { pr: 'src/cli/commands/pr.ts', mcp: 'src/agent/mcp.ts' };
const leaveApart = {
  name: 'leave-apart',
  setup: (bundler) =>
    bundler.onResolve({ filter: /\/(?:commands\/pr|agent\/mcp)\.js$/ }, ({ path }) => ({
      path: `./${basename(path)}`,
      external: true,
    })),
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
    ...shared,
    entryPoints: { pushproof: 'src/cli/main.ts' },
    format: 'esm',
    splitting: true,
    plugins: [leaveApart],
    outdir: join(out, 'cli'),
    banner: { js: `#!/usr/bin/env node\n${withRequire}` },
  }),
  build({ ...shared, entryPoints: APART, format: 'esm', outdir: join(out, 'cli'), banner: { js: withRequire } }),
]);
chmodSync(join(out, 'cli/pushproof.js'), 0o755);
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
