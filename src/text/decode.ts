export const MAX_BYTES = 2 * 1024 * 1024;

export const TOO_LARGE = 'is larger than the limit of 2 MiB';

export type Decoded = { text: string; problem?: undefined } | { text?: undefined; problem: string };

// biome-ignore lint/suspicious/noControlCharactersInRegex: terminal escapes are what this removes
const TERMINAL_ESCAPE = /(?:\u001b|\u241b|\\(?:033|x1b|u001b|e)(?=\[[\d;]{0,20}m))\[[\d;?]{0,40}[A-Za-z]/g;
const ODD_SPACE = /[\u00a0\u2000-\u200a\u202f\u205f\u3000]/g;
const INVISIBLE = /[\u00ad\u200b\u200c\u200e\u200f\u202a-\u202e\u2060\u2066-\u2069\ufeff]|\ufe0f/g;

/** Turns a file as it was saved into plain text with the same line numbers, or says why it is not text. */
export function decode(input: string | Uint8Array): Decoded {
  const decoded = decodeAsWritten(input);
  return decoded.text === undefined ? decoded : { text: normalise(decoded.text) };
}

/** The same, with every character kept but a byte order mark. */
export function decodeAsWritten(input: string | Uint8Array): Decoded {
  const size = typeof input === 'string' ? Buffer.byteLength(input) : input.length;
  if (size > MAX_BYTES) return { problem: TOO_LARGE };
  const text = typeof input === 'string' ? input : bytesToText(Buffer.from(input.buffer, input.byteOffset, size));
  if (text.includes('\0')) return { problem: 'is not text: it holds NUL bytes (UTF-16 needs a byte order mark)' };
  return { text: text.replace(/^\ufeff/, '') };
}

function bytesToText(bytes: Buffer): string {
  if (bytes[0] === 0xff && bytes[1] === 0xfe) return bytes.toString('utf16le');
  if (bytes[0] === 0xfe && bytes[1] === 0xff) {
    return Buffer.from(bytes.subarray(0, bytes.length & ~1))
      .swap16()
      .toString('utf16le');
  }
  const text = bytes.toString('utf8');
  // Invalid UTF-8 with no valid accented letter beside it is an old Windows editor's encoding.
  const isLegacy = text.includes('\ufffd') && !/[\u0080-\ufffc]/.test(text);
  return isLegacy ? new TextDecoder('windows-1252').decode(bytes) : text;
}

function normalise(text: string): string {
  return text
    .replace(/\r\r?\n|\r/g, '\n')
    .replace(TERMINAL_ESCAPE, '')
    .replace(INVISIBLE, '')
    .replace(ODD_SPACE, ' ')
    .normalize('NFC');
}
