import { createHash } from 'node:crypto';

/** Sixteen hex digits that stand for a text. */
export const digestOf = (content: string | Uint8Array): string =>
  createHash('sha256').update(content).digest('hex').slice(0, 16);

/** The id that git gives an object, in the same hash algorithm as the id `like`. */
export const objectId = (type: 'blob' | 'tree', content: Uint8Array, like = ''): string =>
  createHash(like.length === 64 ? 'sha256' : 'sha1')
    .update(`${type} ${content.length}\0`)
    .update(content)
    .digest('hex');
