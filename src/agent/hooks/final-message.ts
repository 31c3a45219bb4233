import type { Checkout } from '../../git/checkout.js';
import type { Logger } from '../../log.js';
import { parseReport } from '../../report/parse.js';
import { type Claim, needsProof } from '../../report/types.js';
import { objectionToAllCommitted, saysAllCommitted } from './all-committed.js';
import { type JudgedMessage, objection } from './judged-message.js';

const claimsDelivery = ({ kind, saysCommitted, saysPushed, ownership, scopes }: Claim): boolean =>
  needsProof({ kind }) &&
  (saysCommitted ||
    saysPushed ||
    (ownership !== 'possible' && (scopes[0]?.some(({ certainty }) => certainty === 'sure') ?? false)));

/** Asks the remote about a message that claims a commit or a push. It needs no pasted proof. */
export async function judgeMessage(
  message: string,
  checkout: Checkout,
  log: Logger,
): Promise<JudgedMessage | undefined> {
  const parsed = parseReport(message);
  const leftOver = saysAllCommitted(parsed.prose) ? await objectionToAllCommitted(checkout) : undefined;
  if (!parsed.claims.some(claimsDelivery)) return leftOver ? objection(leftOver) : undefined;
  const judging = (await import('./false-message.js')).judgeDelivery(parsed, checkout, log);
  if (!leftOver) return judging;
  // A message is sent back only once, so it gets both faults. This one needs no remote.
  const other = (await judging.catch(() => undefined))?.objection;
  return other ? { objection: `${leftOver}\n\n${other}` } : objection(leftOver);
}
