import { gunzipSync } from 'node:zlib';
import type { Parser, Query } from 'web-tree-sitter';
import { readAsset } from '../../assets.js';
import { memoised, once } from '../../collections.js';
import { CheckError, messageOf } from '../../errors.js';
import { quote } from '../../text/quote.js';
import type { Language } from './languages.js';

declare const WebAssembly: { Module: new (bytes: Uint8Array) => object };

const unpack = (name: string): Buffer => gunzipSync(readAsset(`grammars/${name}.wasm.gz`));

/** A pattern takes up to 20 ms to compile. Those under such a line in a query wait for a file that could match them. */
const CONDITION = /^(?=; Only in files that match: )/m;

type TreeSitter = typeof import('./tree-sitter.js');

export interface Grammar {
  parser: Parser;
  queriesFor(text: string): Query[];
}

/** A failure here is ours and not the file's, so it must not pass for a file that does not parse. */
function fail(part: string, error: unknown): never {
  if (error instanceof CheckError) throw error;
  throw new CheckError(
    `The ${part} could not be loaded (${quote(messageOf(error), 300)}); install pushproof again, or run \`pushproof init\` to renew a copy of the Action.`,
  );
}

function loadGrammar({ grammar, query }: Language, treeSitter: TreeSitter): Grammar {
  const loading = <T>(load: () => T): T => {
    try {
      return load();
    } catch (error) {
      return fail(`${grammar} grammar`, error);
    }
  };
  const language = loading(() => treeSitter.Language.loadSync(new WebAssembly.Module(unpack(grammar))));
  const parts = readAsset(`grammars/${query}.scm`)
    .toString()
    .split(CONDITION)
    .map((source) => ({
      condition: new RegExp(/^; Only in files that match: (.+)/.exec(source)?.[1] ?? ''),
      compiled: once(() => loading(() => new treeSitter.Query(language, source))),
    }));
  return {
    parser: loading(() => new treeSitter.Parser().setLanguage(language)),
    queriesFor: (text) => parts.filter(({ condition }) => condition.test(text)).map(({ compiled }) => compiled()),
  };
}

/** Starts tree-sitter, which cannot be done without waiting. A grammar is then loaded for the first file that is parsed. */
export const startRuntime = once(async () => {
  try {
    const treeSitter = await import('./tree-sitter.js');
    await treeSitter.Parser.init({ wasmBinary: unpack('runtime'), locateFile: (name: string) => name });
    return memoised((language: Language) => loadGrammar(language, treeSitter));
  } catch (error) {
    return fail('parser', error);
  }
});
