// Runs a script that imports the TypeScript source: node scripts/run.mjs SCRIPT [ARGUMENTS]
import { rmSync } from 'node:fs';
import { basename, resolve } from 'node:path';
import { pathToFileURL } from 'node:url';
import { build } from 'esbuild';

const [script] = process.argv.splice(2, 1);
const outfile = resolve('node_modules/.cache/pushproof', `${process.pid}-${basename(script)}`);
await build({
  entryPoints: [script],
  bundle: true,
  packages: 'external',
  platform: 'node',
  format: 'esm',
  define: { ASSETS: JSON.stringify(resolve('dist')), 'import.meta.filename': JSON.stringify(outfile) },
  outfile,
});
await import(pathToFileURL(outfile)).finally(() => rmSync(outfile));
