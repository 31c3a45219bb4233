import { existsSync, realpathSync } from 'node:fs';
import * as z from 'zod/mini';
import type { Checkout } from '../../git/checkout.js';
import { rootOf } from '../../git/folders.js';
import { uncommittedWork } from '../uncommitted.js';
import { appendRecord, readRecords } from './store.js';

const MAX_FILES = 50;
const KEPT_BYTES = 256 * 1024;

const turnSchema = z.object({
  version: z.literal(1),
  timestamp: z.string(),
  session_id: z.nullable(z.string()),
  cwd: z.string(),
  branch: z.nullable(z.string()),
  head: z.nullable(z.string()),
  changed_files: z.array(z.string()),
});

export type Turn = z.infer<typeof turnSchema>;

export async function logTurn(checkout: Checkout, session: string | undefined, cwd: string): Promise<void> {
  const turn: Turn = {
    version: 1,
    timestamp: new Date().toISOString(),
    session_id: session ?? null,
    cwd,
    branch: checkout.branch ?? null,
    head: checkout.head ?? null,
    changed_files: (await uncommittedWork(checkout)).slice(0, MAX_FILES),
  };
  await appendRecord(checkout, 'turns', turn, KEPT_BYTES);
}

export const isInWorktree = ({ cwd }: Turn, { root }: Checkout): boolean =>
  existsSync(cwd) && rootOf(realpathSync(cwd)) === realpathSync(root);

/** Worktrees share the log, and the turns of an agent that works beside this one say nothing about it. */
export const lastTurn = (checkout: Checkout): Turn | undefined =>
  readRecords(checkout, 'turns', turnSchema, 2 * KEPT_BYTES).findLast(
    (turn) => turn.branch === checkout.branch || isInWorktree(turn, checkout),
  );
