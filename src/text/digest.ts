import { createHash } from 'node:crypto';

/** Sixteen hex digits that stand for a text. */
export const digestOf = (content: string | Uint8Array): string =>
  createHash('sha256').update(content).digest('hex').slice(0, 16);
