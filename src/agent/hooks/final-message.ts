import type { Checkout } from '../../git/checkout.js';
import type { Logger } from '../../log.js';
import { parseReport } from '../../report/parse.js';
import { type Claim, needsProof, says } from '../../report/types.js';
import { objectionToAllCommitted } from './all-committed.js';
import { type JudgedMessage, objection } from './judged-message.js';

const claimsDelivery = ({ kind, says, certainty, scopes }: Claim): boolean =>
  needsProof({ kind }) &&
  (says.has('committed') ||
    says.has('pushed') ||
    (certainty === 'sure' && (scopes[0]?.some((each) => each.certainty === 'sure') ?? false)));

/** Asks the remote about a message that claims a commit or a push. It needs no pasted proof. */
export async function judgeMessage(
  message: string,
  checkout: Checkout,
  log: Logger,
): Promise<JudgedMessage | undefined> {
  const parsed = parseReport(message);
  const leftOver =
    says(parsed, 'clean') && !says(parsed, 'local') ? await objectionToAllCommitted(checkout) : undefined;
  if (!parsed.claims.some(claimsDelivery)) return leftOver ? objection(leftOver) : undefined;
  const judging = (await import('./false-message.js')).judgeDelivery(parsed, checkout, log);
  if (!leftOver) return judging;
  // A message is sent back only once, so it gets both faults. This one needs no remote.
  const other = (await judging.catch(() => undefined))?.objection;
  return other ? { objection: `${leftOver}\n\n${other}` } : objection(leftOver);
}
