import { tenseOf } from '../report/conversation/reply.js';
import type { Claim } from '../report/types.js';
import type { Submission } from './types.js';

/** The time after which a claim's work must have been pushed. Nothing where earlier work will do. */
export function awaitedSince(submission: Submission, claim: Claim): number | undefined {
  const { source, request, askedAt, parsed, previousAt } = submission;
  if (source.kind === 'description') return askedAt?.get(claim);
  const tense = tenseOf(claim, parsed.prose.find((line) => line.trim())?.slice(0, 200) ?? '');
  // Unasked, "I added quotas and pushed" still tells of more than the last report did.
  if (!request) return tense === 'new' && claim.saysPushed && claim.kind === 'work' ? previousAt : undefined;
  return tense === 'new' || (request.ask === 'change' && tense !== 'earlier') ? request.at : undefined;
}
