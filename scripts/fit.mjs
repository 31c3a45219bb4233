// Runs fit/main.mjs, which imports the TypeScript source.
import { resolve } from 'node:path';
import { pathToFileURL } from 'node:url';
import { build } from 'esbuild';

const outfile = resolve('node_modules/.cache/pushproof/fit.mjs');
await build({
  entryPoints: ['scripts/fit/main.mjs'],
  bundle: true,
  packages: 'external',
  platform: 'node',
  format: 'esm',
  define: { GRAMMARS: JSON.stringify(resolve('dist/grammars')) },
  outfile,
});
await import(pathToFileURL(outfile));
