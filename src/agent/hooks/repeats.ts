import type { Checkout } from '../../git/checkout.js';
import { digestOf } from '../../text/digest.js';
import { recallAll, remember } from '../records/sessions.js';
import type { Payload } from './payload.js';

/** Longer than a client takes to get from one of an event's hooks to the next. */
const SAME_EVENT_MS = 30_000;

/**
 * Whether another call has already acted on this event. Copilot runs its own hooks and those of Claude Code's settings,
 * and any client may have a hook in two settings files.
 */
export async function isRepeat(checkout: Checkout, payload: Payload, content = ''): Promise<boolean> {
  const { client, style, session, subagent, moment, eventId, wasSentBack } = payload;
  if (eventId === undefined && client !== 'copilot') return false;
  // Subagents that run side by side share their turn's id.
  const event = `${eventId}/${subagent?.id}`;
  const what = JSON.stringify([client, moment, subagent !== undefined, Boolean(wasSentBack), checkout.head, content]);
  const fingerprint = digestOf(what);
  const own = [fingerprint, style, Date.now(), process.pid, performance.now(), event].join(' ');
  // Calls may run at once, so each writes first and then reads who came before it.
  await remember(checkout, session, 'fired', own);
  const calls = recallAll(checkout, session, 'fired');
  const earlier = calls
    .slice(0, calls.lastIndexOf(own))
    .map((call) => call.split(' '))
    .filter(([other, , at]) => other === fingerprint && Date.now() - Number(at) < SAME_EVENT_MS);
  const sameStyle = earlier.filter(([, other]) => other === style);
  if (eventId !== undefined && sameStyle.some((call) => call.slice(5).join(' ') === event)) return true;
  return earlier.length - sameStyle.length > sameStyle.length;
}
