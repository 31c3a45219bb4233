import { once } from '../../collections.js';
import { rootOf } from '../../git/folders.js';
import type { Logger } from '../../log.js';
import { recall, remember } from '../records/sessions.js';
import { recordCommand } from './commands.js';
import type { Payload } from './payload.js';
import type { Reply } from './replies.js';
import { recentUse, type Use } from './transcript.js';

export const HANDOFF_REQUEST =
  'Commit and push your work, then write a handoff with `pushproof handoff --next "…"`, and commit and push that.';

/** A handoff is the parent's to write. */
const SUBAGENT_REQUEST =
  'Commit and push what is finished, then hand off to your parent: end with what is done, its commits, and what is left.';
const FOR_THE_SUMMARY =
  'Keep in the summary which commits are pushed and which work is not, each decision with its reason, and that a handoff is still to be written with `pushproof handoff`.';

const HANDOFF_PERCENT = 50;

function onCompaction({ client, cause }: Payload): Reply | undefined {
  // Claude Code pastes this into the prompt for the summary. Gemini fires the event before every request.
  if (client === 'claude') return { action: 'display', text: FOR_THE_SUMMARY };
  if (client === 'gemini' && cause !== 'manual') return undefined;
  return { action: 'notify', text: `The context is about to be compacted. ${HANDOFF_REQUEST}` };
}

/** Records test runs. Asks for a handoff each time that an agent's context passes half its window, and before a compaction. */
export async function onContext(payload: Payload, log: Logger): Promise<Reply | undefined> {
  const { client, moment, session, subagent, cwd, contextPercent, contextSize } = payload;
  if (moment === 'compact') return onCompaction(payload);
  if (payload.tool) await recordCommand(payload).catch(() => undefined);
  // This runs after every tool call, so git is started only where the answer needs it.
  const root = rootOf(cwd);
  const open = once(async () => (await import('../../git/checkout.js')).openCheckout(cwd, log));
  // Gemini's events do not say whose they are. Between a delegation and its end, they are the subagent's.
  if (client === 'gemini' && subagent) {
    if (!payload.delegation) return undefined;
    await remember(await open(), session, 'delegating', '');
  }
  const uses = contextPercent === undefined ? recentUse(payload) : [];
  const given = uses.at(-1)?.size ?? contextSize;
  const size =
    given ??
    (uses.length > 0 && root
      ? (await (await import('../../check/config.js')).loadConfig(root))['context-window']
      : undefined);
  const percentOf = (use: Use | undefined): number => (use && size ? (100 * use.tokens) / size : 0);
  const percent = contextPercent ?? percentOf(uses.at(-1));
  if (percent < HANDOFF_PERCENT) return undefined;
  const asked = client === 'gemini' ? undefined : subagent;
  const text = `The context window is ${Math.round(percent)}% full. ${asked ? SUBAGENT_REQUEST : HANDOFF_REQUEST}`;
  if (moment === undefined || moment === 'status') return { action: 'display', text };

  const checkout = await open();
  if (client === 'gemini' && recall(checkout, session, 'delegating')) return undefined;
  // Not every client says that it has compacted, but the last use below half then changes.
  const crossing = uses.findLast((use) => percentOf(use) < HANDOFF_PERCENT)?.tokens.toString();
  const agent = asked ? `${session}/${asked.id}` : session;
  const last = recall(checkout, agent, 'asked-for-handoff');
  if (last && (crossing ?? last) === last) return undefined;
  await remember(checkout, agent, 'asked-for-handoff', crossing ?? 'yes');
  return { action: moment === 'stop' ? 'sendBack' : 'inform', text };
}
