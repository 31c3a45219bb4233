import { dirname, resolve } from 'node:path';
import { type Checkout, openCheckout } from '../../git/checkout.js';
import { rootOf } from '../../git/folders.js';
import { quote } from '../../text/quote.js';
import { captureNote, type Note, readNotes } from './notes.js';
import { recall } from './sessions.js';

const TAG = 'subagent';

export const isResult = ({ type, tags }: Note): boolean => type === 'summary' && tags.includes(TAG);

/** Keeps a subagent's verified summary as a note. One that worked in a worktree of its own is filed under its parent's branch. */
export async function keepResult(
  checkout: Checkout,
  session: string | undefined,
  summary: string,
  agent = TAG,
): Promise<void> {
  const parent =
    recall(checkout, session, 'worktree') || process.env.CLAUDE_PROJECT_DIR || dirname(checkout.commonDirectory);
  const isApart = rootOf(parent) !== undefined && rootOf(parent) !== resolve(checkout.root);
  const { branch = checkout.branch } = isApart ? await openCheckout(parent) : checkout;
  const text = branch === checkout.branch ? summary : `On ${quote(checkout.branch ?? '', 200)}: ${summary}`;
  if (readNotes(checkout).some((note) => isResult(note) && note.text === text)) return;
  await captureNote({ ...checkout, branch }, text, { type: 'summary', tags: [TAG], agent });
}
