import type { Checkout } from '../../git/checkout.js';
import type { Logger } from '../../log.js';
import { parseReport } from '../../report/parse.js';
import { type Claim, needsProof } from '../../report/types.js';

const claimsDelivery = ({ kind, saysCommitted, saysPushed, ownership, scopes }: Claim): boolean =>
  needsProof({ kind }) &&
  (saysCommitted ||
    saysPushed ||
    (ownership !== 'possible' && (scopes[0]?.some(({ certainty }) => certainty === 'sure') ?? false)));

/** A message is either false or true. Neither is set where it could not be held against the remote. */
export interface JudgedMessage {
  objection?: string;
  /** What a true message says was done, with its hashes, on one line. */
  summary?: string;
}

/** Asks the remote about a message that claims a commit or a push. It needs no pasted proof. */
export async function judgeMessage(
  message: string,
  checkout: Checkout,
  log: Logger,
): Promise<JudgedMessage | undefined> {
  const parsed = parseReport(message);
  if (!parsed.claims.some(claimsDelivery)) return undefined;
  return (await import('./false-message.js')).judgeDelivery(parsed, checkout, log);
}
