import { openCheckout } from '../../git/checkout.js';
import type { Logger } from '../../log.js';
import { recall, remember } from '../records/sessions.js';
import { logTurn } from '../records/turns.js';
import type { Payload } from './payload.js';
import type { Reply } from './replies.js';
import { finalMessage } from './transcript.js';

/** A hash, or a word for a commit or a push. Most messages have neither, and never load the reader. */
const MAY_CLAIM =
  /[\da-f]{7}|com+it|push|branch|remote|origin|checked in|pouss|subi|subí|enviad|enviei|empuj|hochgel|eingech|[\u0400-\ud7af]/i;
const MAX_KEPT_MESSAGE_LENGTH = 100_000;

/** Logs the turn, and sends a false report of a commit or a push back once. */
export async function onStop(payload: Payload, log: Logger): Promise<Reply | undefined> {
  const { client, event, session, cwd } = payload;
  const checkout = await openCheckout(cwd, log);
  // Cursor gives the text to one event and takes the answer from another.
  if (event === 'afterAgentResponse') {
    const { message = '' } = payload;
    const kept = MAY_CLAIM.test(message) ? message.slice(0, MAX_KEPT_MESSAGE_LENGTH) : '';
    if (kept || recall(checkout, session, 'message')) await remember(checkout, session, 'message', kept);
    return undefined;
  }
  await logTurn(checkout, session, cwd).catch(() => undefined);
  const held = client === 'cursor' ? recall(checkout, session, 'message') : '';
  if (held) await remember(checkout, session, 'message', '');
  const tracksRetries = payload.wasSentBack === undefined;
  if (payload.wasSentBack) return undefined;
  if (tracksRetries && recall(checkout, session, 'sent-back')) {
    await remember(checkout, session, 'sent-back', '');
    return undefined;
  }
  const message = payload.message ?? (held || finalMessage(payload.transcript));
  if (!message || !MAY_CLAIM.test(message)) return undefined;
  const { findingsOn } = await import('./final-message.js');
  const findings = await findingsOn(message, checkout.root, log);
  if (findings && tracksRetries) await remember(checkout, session, 'sent-back', 'yes');
  return findings ? { action: 'sendBack', text: findings } : undefined;
}
