// The one file under change/ that reads from disk: the grammars and queries that the build puts beside the bundles.
import { readFileSync } from 'node:fs';
import { dirname, resolve } from 'node:path';
import { gunzipSync } from 'node:zlib';
import type { Parser, Query } from 'web-tree-sitter';
import { memoised, once } from '../../collections.js';
import { CheckError, messageOf } from '../../errors.js';
import { quote } from '../../text/quote.js';
import type { Language } from './languages.js';

/** Set by the build: the grammars' folder, from the bundle's. */
declare const GRAMMARS: string;

export const grammarsFolder = (): string => resolve(dirname(import.meta.filename), GRAMMARS);

function readAsset(name: string): Buffer {
  const bytes = readFileSync(resolve(grammarsFolder(), name));
  return name.endsWith('.gz') ? gunzipSync(bytes) : bytes;
}

const runtime = once(async () => {
  const { Language, Parser, Query } = await import('./tree-sitter.js');
  await Parser.init({ wasmBinary: readAsset('runtime.wasm.gz'), locateFile: (name: string) => name });
  return { Language, Parser, Query };
});

/** A failure here is ours and not the file's, so it must not pass for a file that does not parse. */
export const loadGrammar = memoised(async ({ grammar, query }: Language): Promise<{ parser: Parser; query: Query }> => {
  try {
    const treeSitter = await runtime();
    const language = await treeSitter.Language.load(readAsset(`${grammar}.wasm.gz`));
    return {
      parser: new treeSitter.Parser().setLanguage(language),
      query: new treeSitter.Query(language, readAsset(`${query}.scm`).toString()),
    };
  } catch (error) {
    throw new CheckError(
      `The ${grammar} grammar could not be loaded (${quote(messageOf(error), 300)}); install pushproof again, or run \`pushproof init\` to renew a copy of the Action.`,
    );
  }
});
