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

/** Starts tree-sitter, which cannot be done without waiting. A grammar is then loaded for the first file that is parsed. */
export const startRuntime = once(async () => {
  const { Language, Parser, Query } = await import('./tree-sitter.js');
  try {
    await Parser.init({ wasmBinary: unpack('runtime'), locateFile: (name: string) => name });
  } catch (error) {
    fail('parser', error);
  }
  return memoised(({ grammar, query }: Language): Grammar => {
    try {
      const language = Language.loadSync(new WebAssembly.Module(unpack(grammar)));
      const parts = readAsset(`grammars/${query}.scm`)
        .toString()
        .split(CONDITION)
        .map((source) => ({
          condition: new RegExp(/^; Only in files that match: (.+)/.exec(source)?.[1] ?? ''),
          compiled: once(() => new Query(language, source)),
        }));
      // Every file needs the first part, and a fault in it should show here.
      parts[0]?.compiled();
      return {
        parser: new Parser().setLanguage(language),
        queriesFor: (text) => parts.filter(({ condition }) => condition.test(text)).map(({ compiled }) => compiled()),
      };
    } catch (error) {
      return fail(`${grammar} grammar`, error);
    }
  });
});
