import { dirname, resolve } from 'node:path';
import { loadConfig } from '../../check/config.js';
import { DEFAULT_CONFIG } from '../../config/config.js';
import { type Checkout, openCheckout } from '../../git/checkout.js';
import type { Logger } from '../../log.js';
import { remember } from '../records/sessions.js';
import { HANDOFF_REQUEST } from './context.js';
import type { Payload } from './payload.js';
import { isRepeat } from './repeats.js';
import type { Reply } from './replies.js';

/** A subagent inherits none of its parent's rules. Most clients do not show its brief, so it gets them all. */
async function onSubagentStart(checkout: Checkout, payload: Payload): Promise<Reply | undefined> {
  const { session, subagent, delegation } = payload;
  const [config, { allRules, withRules }] = await Promise.all([
    loadConfig(checkout.root).catch(() => DEFAULT_CONFIG),
    import('../brief/rules.js'),
  ]);
  if (delegation) {
    await remember(checkout, session, 'delegating', 'yes');
    await remember(checkout, `${session}/${subagent?.id}`, 'sent-back', '');
    const text = withRules(delegation.prompt, config, checkout.root);
    return text === delegation.prompt ? undefined : { action: 'brief', text };
  }
  return subagent?.type === '' ? undefined : { action: 'inform', text: allRules(config) };
}

/** Gives a starting agent what `resume` prints. No client lets a hook speak to the agent before a compaction, so it is asked after. */
export async function onStart(payload: Payload, log: Logger): Promise<Reply | undefined> {
  const { cwd, cause, session, subagent } = payload;
  const checkout = await openCheckout(cwd, log);
  if (payload.client === 'copilot' && (await isRepeat(checkout, payload, subagent?.type))) return undefined;
  if (subagent) return onSubagentStart(checkout, payload);
  // On the default branch, nothing else tells where the session's work begins.
  if (checkout.head) await remember(checkout, session, 'head', checkout.head).catch(() => undefined);
  // Its subagents' results would otherwise be filed under the branch of the main worktree.
  if (dirname(checkout.commonDirectory) !== resolve(checkout.root))
    await remember(checkout, session, 'worktree', checkout.root).catch(() => undefined);
  const { text, hasNews } = await (await import('../handoff/resume.js')).resume(checkout);
  if (cause === 'compact') await remember(checkout, session, 'asked-for-handoff', '');
  const parts = [
    cause === 'compact' ? `Your context was just compacted. ${HANDOFF_REQUEST}` : '',
    hasNews ? text : '',
  ].filter(Boolean);
  return parts.length > 0 ? { action: 'inform', text: parts.join('\n\n') } : undefined;
}
