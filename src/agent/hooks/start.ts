import { openCheckout } from '../../git/checkout.js';
import type { Logger } from '../../log.js';
import { remember } from '../records/sessions.js';
import { HANDOFF_REQUEST } from './context.js';
import type { Payload } from './payload.js';
import type { Reply } from './replies.js';

/** Gives a starting agent what `resume` prints. No client lets a hook speak to the agent before a compaction, so it is asked after. */
export async function onStart({ cwd, source, session }: Payload, log: Logger): Promise<Reply | undefined> {
  const [checkout, { resume }] = await Promise.all([openCheckout(cwd, log), import('../handoff/resume.js')]);
  const { text, hasNews } = await resume(checkout);
  if (source === 'compact') await remember(checkout, session, 'asked-for-handoff', '');
  const parts = [
    source === 'compact' ? `Your context was just compacted. ${HANDOFF_REQUEST}` : '',
    hasNews ? text : '',
  ].filter(Boolean);
  return parts.length > 0 ? { action: 'inform', text: parts.join('\n\n') } : undefined;
}
