import { copyFileSync, mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { gzipSync } from 'fflate';

export const GRAMMAR_PACKAGE = 'node_modules/@vscode/tree-sitter-wasm';

/** Unpacked, the grammars take 18 MB. Node's own gzip gives other bytes in other versions, and dist/ must not differ. */
export async function writeGrammars(folder, load) {
  const pack = (source, name) =>
    writeFileSync(join(folder, `${name}.wasm.gz`), gzipSync(readFileSync(source), { mtime: 0 }));
  mkdirSync(folder);
  pack('node_modules/web-tree-sitter/web-tree-sitter.wasm', 'runtime');
  for (const { grammar, query } of (await load('src/change/parse/languages.ts')).LANGUAGES) {
    pack(`${GRAMMAR_PACKAGE}/wasm/tree-sitter-${grammar}.wasm`, grammar);
    copyFileSync(`src/change/parse/queries/${query}.scm`, join(folder, `${query}.scm`));
  }
}
