import { openCheckout } from '../../git/checkout.js';
import type { Logger } from '../../log.js';
import { recall, remember } from '../records/sessions.js';
import type { Payload } from './payload.js';
import type { Reply } from './replies.js';
import { tokensInContext } from './transcript.js';

export const HANDOFF_REQUEST =
  'Commit and push your work, then write a handoff with `pushproof handoff --next "…"`, and commit and push that.';

const HANDOFF_PERCENT = 50;

/** Asks for a handoff at half the context window, once a session, and again before any compaction. */
export async function onContext(
  { event, session, cwd, contextPercent, contextSize, transcript }: Payload,
  log: Logger,
): Promise<Reply | undefined> {
  if (/^precomp/i.test(event ?? ''))
    return { action: 'notify', text: `The context is about to be compacted. ${HANDOFF_REQUEST}` };
  const percent = contextPercent ?? (contextSize ? (100 * tokensInContext(transcript)) / contextSize : 0);
  if (percent < HANDOFF_PERCENT) return undefined;
  const text = `The context window is ${Math.round(percent)}% full. ${HANDOFF_REQUEST}`;
  if (event === undefined || event === 'Status') return { action: 'display', text };
  const checkout = await openCheckout(cwd, log);
  if (recall(checkout, session, 'asked-for-handoff')) return undefined;
  await remember(checkout, session, 'asked-for-handoff', 'yes');
  return { action: /stop$/i.test(event) ? 'sendBack' : 'inform', text };
}
