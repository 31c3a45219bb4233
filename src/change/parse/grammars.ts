import { gunzipSync } from 'node:zlib';
import type { Parser, Query } from 'web-tree-sitter';
import { readAsset } from '../../assets.js';
import { memoised, once } from '../../collections.js';
import { CheckError, messageOf } from '../../errors.js';
import { quote } from '../../text/quote.js';
import type { Language } from './languages.js';

const unpack = (name: string): Buffer => gunzipSync(readAsset(`grammars/${name}.wasm.gz`));

const runtime = once(async () => {
  const { Language, Parser, Query } = await import('./tree-sitter.js');
  await Parser.init({ wasmBinary: unpack('runtime'), locateFile: (name: string) => name });
  return { Language, Parser, Query };
});

/** Loads a parser and its query. A failure throws `CheckError`, so that it is not taken for a syntax error. */
export const loadGrammar = memoised(async ({ grammar, query }: Language): Promise<{ parser: Parser; query: Query }> => {
  try {
    const treeSitter = await runtime();
    const language = await treeSitter.Language.load(unpack(grammar));
    return {
      parser: new treeSitter.Parser().setLanguage(language),
      query: new treeSitter.Query(language, readAsset(`grammars/${query}.scm`).toString()),
    };
  } catch (error) {
    if (error instanceof CheckError) throw error;
    throw new CheckError(
      `The ${grammar} grammar could not be loaded (${quote(messageOf(error), 300)}); install pushproof again, or run \`pushproof init\` to renew a copy of the Action.`,
    );
  }
});
