import type { Logger } from '../../log.js';
import { parseReport } from '../../report/parse.js';
import { type Claim, needsProof } from '../../report/types.js';

const claimsDelivery = ({ kind, saysCommitted, saysPushed, ownership, scopes }: Claim): boolean =>
  needsProof({ kind }) &&
  (saysCommitted ||
    saysPushed ||
    (ownership !== 'possible' && (scopes[0]?.some(({ certainty }) => certainty === 'sure') ?? false)));

/** Why the remote does not bear a message out, if it claims a commit or a push and is rejected. */
export async function findingsOn(message: string, repo: string, log: Logger): Promise<string | undefined> {
  if (!parseReport(message).claims.some(claimsDelivery)) return undefined;
  const [{ verify }, { renderText }, { lacksOnlyProof }] = await Promise.all([
    import('../../check/verify.js'),
    import('../../render/text.js'),
    import('../../render/wording.js'),
  ]);
  const result = await verify({ repo, report: message, log });
  if (result.verdict !== 'rejected') return undefined;
  const fix = lacksOnlyProof(result)
    ? 'Paste the proof, which `pushproof prove` prints.'
    : 'Correct the message, or say plainly that the work is not pushed.';
  return `pushproof checked your last message against the remote, and rejected it. ${fix}\n\n${renderText(result).replaceAll('<stdin>', 'message')}`;
}
