import * as z from 'zod/mini';
import type { Checkout } from '../../git/checkout.js';
import { appendRecord, readRecords } from './store.js';

const RECENT_BYTES = 512 * 1024;

const entrySchema = z.object({ version: z.literal(1), session_id: z.string(), key: z.string(), value: z.string() });

/** What one hook call leaves for the next, where a client keeps no such state itself. */
type Key = 'message' | 'sent-back' | 'asked-for-handoff' | 'fired' | 'delegating' | 'worktree' | 'head';

/** Oldest first. */
export const recallAll = (checkout: Checkout, session: string | undefined, key: Key): string[] =>
  readRecords(checkout, 'sessions', entrySchema, RECENT_BYTES, `"key":"${key}"`).flatMap((entry) =>
    entry.session_id === (session ?? '') && entry.key === key ? entry.value : [],
  );

export const recall = (checkout: Checkout, session: string | undefined, key: Key): string =>
  recallAll(checkout, session, key).at(-1) ?? '';

export function remember(checkout: Checkout, session: string | undefined, key: Key, value: string): Promise<void> {
  const entry: z.infer<typeof entrySchema> = { version: 1, session_id: session ?? '', key, value };
  return appendRecord(checkout, 'sessions', entry, RECENT_BYTES);
}
