import { tenseOf } from '../report/conversation/reply.js';
import type { Claim } from '../report/types.js';
import type { Submission } from './types.js';

/** The time after which a claim's work must have been pushed. Nothing where earlier work will do. */
export function awaitedSince({ source, request, askedAt, parsed }: Submission, claim: Claim): number | undefined {
  if (source.kind === 'description') return askedAt?.get(claim);
  const tense = request && tenseOf(claim, parsed.prose.find((line) => line.trim())?.slice(0, 200) ?? '');
  return tense === 'new' || (request?.ask === 'change' && tense !== 'earlier') ? request?.at : undefined;
}
