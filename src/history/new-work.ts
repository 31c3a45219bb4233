import type { Flag } from '../report/labels.js';
import { type Claim, hasFlag } from '../report/types.js';
import type { Submission } from './types.js';

/** The time after which a claim's work must have been pushed. Undefined if earlier work will do. */
export function needsPushSince(
  { source, request, askedAt, parsed, previousAt }: Submission,
  claim: Claim,
): number | undefined {
  if (source.kind === 'description') return askedAt?.get(claim);
  const has = (flag: Flag): boolean => claim.flags.has(flag);
  if (has('earlier') && !has('new') && !has('pushed')) return undefined;
  // Unasked, "I added quotas and pushed" still tells of more than the last report did.
  if (!request) return has('pushed') && claim.kind === 'work' ? previousAt : undefined;
  const isNew = has('pushed') || has('committed') || hasFlag(parsed, 'new');
  return isNew || request.ask === 'change' ? request.at : undefined;
}
