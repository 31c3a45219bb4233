import { setImmediate } from 'node:timers/promises';
import { type Checkout, openCheckout } from '../../git/checkout.js';
import type { Logger } from '../../log.js';
import { recall, remember } from '../records/sessions.js';
import { logTurn } from '../records/turns.js';
import type { Payload } from './payload.js';
import { isRepeat } from './repeats.js';
import type { Reply } from './replies.js';

const MAX_KEPT_MESSAGE_LENGTH = 100_000;
const loadJudge = () => import('./final-message.js');

/** Cursor gives the text to one event and takes the answer from another. */
async function holdMessage(checkout: Checkout, { session, message = '' }: Payload): Promise<undefined> {
  await remember(checkout, session, 'message', message.slice(0, MAX_KEPT_MESSAGE_LENGTH));
}

async function messageOf(checkout: Checkout, payload: Payload): Promise<string | undefined> {
  const held = payload.client === 'cursor' ? recall(checkout, payload.session, 'message') : '';
  if (held) await remember(checkout, payload.session, 'message', '');
  return payload.message ?? (held || (payload.transcript && (await import('./transcript.js')).finalMessage(payload)));
}

/** Logs the turn, sends a false last message back once, and keeps a subagent's true one. */
export async function onStop(payload: Payload, log: Logger): Promise<Reply | undefined> {
  const { moment, event, session, subagent, cwd } = payload;
  // A compaction's summary ends like a subagent of no type. Copilot's subagents end twice, and the second has the text.
  if (subagent?.type === '' || (subagent && /^(?:agent)?stop$/i.test(event ?? ''))) return undefined;
  // The reader loads while git runs.
  const isRead = moment !== 'answer' && payload.message && !payload.wasSentBack;
  const [checkout] = await Promise.all([openCheckout(cwd, log), isRead && setImmediate().then(loadJudge)]);
  if (moment === 'answer') return holdMessage(checkout, payload);
  const message = await messageOf(checkout, payload);
  if (await isRepeat(checkout, payload, message).catch(() => false)) return undefined;
  if (payload.client === 'gemini' && !subagent && recall(checkout, session, 'delegating'))
    await remember(checkout, session, 'delegating', '');
  const logging = logTurn(checkout, session, cwd).catch(() => undefined);
  try {
    const agent = subagent ? `${session}/${subagent.id}` : session;
    const tracksRetries = payload.wasSentBack === undefined;
    const wasSentBack = payload.wasSentBack ?? recall(checkout, agent, 'sent-back') !== '';
    if (tracksRetries && wasSentBack) await remember(checkout, agent, 'sent-back', '');
    if (!message || (wasSentBack && !subagent)) return undefined;
    const judged = await (await loadJudge()).judgeMessage(message, checkout, session);
    if (judged.summary && subagent) await keepResult(checkout, payload, judged.summary);
    if (!judged.objection || wasSentBack) return undefined;
    if (tracksRetries) await remember(checkout, agent, 'sent-back', 'yes');
    return { action: 'sendBack', text: judged.objection };
  } finally {
    await logging;
  }
}

const keepResult = async (checkout: Checkout, { session, subagent }: Payload, summary: string): Promise<unknown> =>
  (await import('../records/results.js')).keepResult(checkout, session, summary, subagent?.type).catch(() => undefined);
