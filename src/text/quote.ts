import { type Prose, unseal } from './prose.js';
import { maskSecrets } from './secrets.js';

// biome-ignore lint/suspicious/noControlCharactersInRegex: control characters are what this removes
const CONTROL = /[\s\u0000-\u001f\u007f-\u009f\u202a-\u202e\u2066-\u2069]+/g;

/** Somebody else's text on one short line, with no credential, control character or workflow command. */
export function excerpt(text: string | Prose, limit = 80): string {
  // A credential that was cut first might no longer be known for one.
  const line = maskSecrets(unseal(text)).replace(CONTROL, ' ').replaceAll('##[', '## [').trim();
  const characters = [...line.slice(0, 2 * (limit + 1))];
  return characters.length > limit ? `${characters.slice(0, limit - 1).join('')}…` : line;
}

/** The excerpt as a code span. Every untrusted value in a message goes through here, so Markdown shows it as text. */
export function quote(text: string | Prose, limit = 80): string {
  return `\`${excerpt(text, limit).replaceAll('`', '').trim() || ' '}\``;
}

export const short = (sha: string): string => sha.slice(0, 7);

/** One word of a command that the reader may paste into a shell. */
export function shellWord(word: string): string {
  const printable = word.replace(CONTROL, (found) => (/^\p{Zs}+$/u.test(found) ? found : ' '));
  return /^[\w@%+=:,./-]+$/.test(printable) ? printable : `'${printable.replaceAll("'", "'\\''")}'`;
}

export const count = (amount: number, noun: string): string => `${amount} ${noun}${amount === 1 ? '' : 's'}`;

export const LISTED = 3;

/** "a, b and 3 more" */
export function listed(items: readonly string[], limit = LISTED): string {
  const rest = items.length - limit;
  return rest > 0 ? `${items.slice(0, limit).join(', ')} and ${rest} more` : items.join(', ');
}
