/** A name in lower case and without `_` and `-`, so that `--dry-run` is found as `dryRun`. */
export const fold = (text: string): string => text.toLowerCase().replace(/[_-]/g, '');

const WORD = /[A-Za-z_$][\w$]*(?:-[\w$]+)*/g;

/** The distinct identifiers of a text, folded. `a-b` may be a flag or a subtraction, so it counts as all three. */
export function identifiersOf(text: string): Set<string> {
  const written = new Set<string>();
  for (let match = WORD.exec(text); match; match = WORD.exec(text)) written.add(match[0]);
  const words = new Set<string>();
  for (const word of written) {
    words.add(fold(word));
    if (/[-$]/.test(word)) for (const part of word.split(/[-$]/)) words.add(fold(part));
  }
  return words;
}

const PLAIN_WORD = /[A-Z]?[a-z]{3,}|[A-Z]{3,}(?![a-z])/g;

export const stemOf = (word: string): string =>
  word
    .toLowerCase()
    .replace(/(?<=...)(?:ing|ed|ies|es|s|e|y)$/, '')
    .slice(0, 7);

/** The plain words of prose or of identifiers, cut down so that their forms compare equal. */
export const stemsOf = (text: string): Set<string> => new Set([...new Set(text.match(PLAIN_WORD))].map(stemOf));

/** Each two words that stand side by side, so that "retry budget" is found in `retryBudget`. */
export function pairsOf(text: string): Set<string> {
  const words = text.match(PLAIN_WORD)?.map((word) => word.slice(0, 5).toLowerCase()) ?? [];
  return new Set(words.slice(1).map((word, at) => `${words[at]} ${word}`));
}
