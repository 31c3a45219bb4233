import type { Flag } from '../report/labels.js';
import type { Claim } from '../report/types.js';
import { says } from '../report/types.js';
import type { Submission } from './types.js';

/** The time after which a claim's work must have been pushed. Nothing where earlier work will do. */
export function awaitedSince(
  { source, request, askedAt, parsed, previousAt }: Submission,
  claim: Claim,
): number | undefined {
  if (source.kind === 'description') return askedAt?.get(claim);
  const has = (flag: Flag): boolean => claim.says.has(flag);
  if (has('earlier') && !has('new') && !has('pushed')) return undefined;
  // Unasked, "I added quotas and pushed" still tells of more than the last report did.
  if (!request) return has('pushed') && claim.kind === 'work' ? previousAt : undefined;
  const isNew = has('pushed') || has('committed') || says(parsed, 'new');
  return isNew || request.ask === 'change' ? request.at : undefined;
}
