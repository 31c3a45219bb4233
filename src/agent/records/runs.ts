import * as z from 'zod/mini';
import { appendRecord, type RecordStore, readRecords } from './store.js';

const KEPT_BYTES = 512 * 1024;

const runSchema = z.object({
  root: z.string(),
  isFailed: z.boolean(),
  failed: z.number(),
  counts: z.array(z.number()),
  suites: z.array(z.string()),
  code: z.optional(z.object({ head: z.string(), files: z.record(z.string(), z.string()) })),
});
const recordSchema = z.object({
  version: z.literal(1),
  session_id: z.string(),
  /** Whether the command ran tests. */
  tests: z.union([z.enum(['no', 'maybe']), runSchema]),
});

export type Run = z.infer<typeof runSchema>;
export type TestActivity = z.infer<typeof recordSchema>['tests'];

export function logCommand(store: RecordStore, session_id: string, tests: TestActivity): Promise<void> {
  const record: z.infer<typeof recordSchema> = { version: 1, session_id, tests };
  return appendRecord(store, 'runs', record, KEPT_BYTES);
}

/** Oldest first. */
export const testActivityIn = (store: RecordStore, session: string): TestActivity[] =>
  readRecords(store, 'runs', recordSchema).flatMap(({ session_id, tests }) => (session_id === session ? tests : []));
