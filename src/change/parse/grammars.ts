import { gunzipSync } from 'node:zlib';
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

/** A pattern takes up to 20 ms to compile. Those under this line in a query wait for a file that could match them. */
const CONDITION = /^; Only in files that match: (.+)$/m;

/** A failure here is ours and not the file's, so it must not pass for a file that does not parse. */
export const loadGrammar = memoised(async ({ grammar, query }: Language) => {
  try {
    const treeSitter = await runtime();
    const language = await treeSitter.Language.load(unpack(grammar));
    const [source = '', condition, rest = ''] = readAsset(`grammars/${query}.scm`).toString().split(CONDITION);
    const [main, further] = [new treeSitter.Query(language, source), once(() => new treeSitter.Query(language, rest))];
    return {
      parser: new treeSitter.Parser().setLanguage(language),
      queriesFor: (text: string) => (condition && new RegExp(condition).test(text) ? [main, further()] : [main]),
    };
  } catch (error) {
    if (error instanceof CheckError) throw error;
    throw new CheckError(
      `The ${grammar} grammar could not be loaded (${quote(messageOf(error), 300)}); install pushproof again, or run \`pushproof init\` to renew a copy of the Action.`,
    );
  }
});
