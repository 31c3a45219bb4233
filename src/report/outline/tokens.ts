import { type Entity, namedBy } from './shape.js';
import { isHash, scan, type Word } from './words.js';

/** A text as the classifiers see it. Each of the three lists has an entry for each word. */
export interface Tokens {
  words: readonly Word[];
  named: readonly (Entity | undefined)[];
  /** Each word, with a placeholder for a name, a number or a hash. */
  forms: readonly string[];
}

function formOf(word: Word, named: Entity | undefined): string {
  const { text, kind } = word;
  if (named && named.kind !== 'tests') return `<${named.kind}>`;
  if (kind !== 'name') return /^\d/.test(text) ? text.replace(/\d+/g, '0') : text;
  if (isHash(word) || /\/commits?\/[\da-f]{7}/.test(text)) return '<hash>';
  if (/^#\d|\/(?:issues|pull)\/\d/.test(text)) return '<issue>';
  if (/^\d/.test(text)) return '0';
  return (
    { '@': '<user>', '`': '<code>', '"': '<quote>', '“': '<quote>' }[text[0] ?? ''] ??
    (text.startsWith('http') ? '<url>' : text.toLowerCase())
  );
}

export function tokensOf(text: string): Tokens {
  const words = scan(text);
  const named = words.map((word) => namedBy(word, text));
  return { words, named, forms: words.map((word, at) => formOf(word, named[at])) };
}
