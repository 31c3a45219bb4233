import { type Certainty, needsProof } from '../../report/types.js';
import type { ResolvedReport } from '../../resolve/types.js';

/** The first claim that needs evidence. A test result alone does not. */
export const firstClaimLine = ({ claims }: ResolvedReport): number | undefined =>
  claims.find(({ claim }) => needsProof(claim))?.claim.line;

/** A handoff that may only tell of the state of things is not blocked for a lack of proof. */
export const certaintyOfClaims = ({ claims, handoff }: ResolvedReport): Certainty =>
  handoff && claims.every(({ claim }) => !needsProof(claim) || claim.certainty !== 'sure') ? 'doubtful' : 'sure';
