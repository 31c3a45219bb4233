import { isUtf8 } from 'node:buffer';
import { legacyHookDecode } from '@exodus/bytes/encoding-lite.js';
import { MAX_BYTES, TOO_LARGE } from './limits.js';

export type Decoded =
  { text: string; warning?: string; problem?: undefined } | { text?: undefined; warning?: undefined; problem: string };

const NOT_UTF8 = 'is not UTF-8, so some of its characters could not be read';

// biome-ignore lint/suspicious/noControlCharactersInRegex: terminal escapes are what this removes
const TERMINAL_ESCAPE = /(?:\u001b|\u241b|\\(?:033|x1b|u001b|e)(?=\[[\d;]{0,20}m))\[[\d;?]{0,40}[A-Za-z]/g;
const ODD_SPACE = /[\u00a0\u1680\u2000-\u200a\u2028\u2029\u202f\u205f\u3000]/g;
/** A branch's name may hold any space but the plain one. An editor that changes spaces leaves no plain one on the line. */
const BRANCH_NAME = /(?<=[ \t'(])(?:refs\/(?:heads|remotes)\/|origin\/|-> |[Oo]n branch )[^\t\n ]*/g;
const SPACE_IN_NAME = new RegExp(`(?<![,)'\`])${ODD_SPACE.source}(?=\\S)`, 'g');
const INVISIBLE = /[\u00ad\u200b\u200c\u200e\u200f\u202a-\u202e\u2060\u2066-\u2069\ufeff]|\ufe0f/g;

/** Turns a file as it was saved into plain text with the same line numbers, or says why it is not text. */
export function decode(input: string | Uint8Array): Decoded {
  const decoded = decodeAsWritten(input);
  return decoded.text === undefined ? decoded : { ...decoded, text: normalise(decoded.text) };
}

/** The same, with every character kept but a byte order mark. */
export function decodeAsWritten(input: string | Uint8Array): Decoded {
  if (Buffer.byteLength(input) > MAX_BYTES) return { problem: TOO_LARGE };
  const text = typeof input === 'string' ? input.replace(/^\ufeff/, '') : legacyHookDecode(input);
  if (text.includes('\0')) return { problem: 'is not text: it holds NUL bytes (UTF-16 needs a byte order mark)' };
  return typeof input !== 'string' && text.includes('\ufffd') && !isUtf8(input)
    ? { text, warning: NOT_UTF8 }
    : { text };
}

/** A file of a repository, in UTF-8 or by its byte order mark. */
export const decodeSource = (bytes: Uint8Array): string => legacyHookDecode(bytes);

/** A branch's name as the reader finds it in pasted output. */
export const branchAsRead = (name: string): string => normalise(` origin/${name}`).trim().slice('origin/'.length);

function normalise(text: string): string {
  return text
    .replace(/\r\r?\n|\r/g, '\n')
    .replace(TERMINAL_ESCAPE, '')
    .replace(INVISIBLE, '')
    .replace(BRANCH_NAME, (name) => name.replace(SPACE_IN_NAME, '␣'))
    .replace(ODD_SPACE, ' ')
    .normalize('NFC');
}
