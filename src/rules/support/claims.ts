import { needsProof } from '../../report/types.js';
import type { ResolvedReport } from '../../resolve/types.js';

/** The first claim that needs evidence. A test result alone does not. */
export const firstClaimLine = ({ claims }: ResolvedReport): number | undefined =>
  claims.find(({ claim }) => needsProof(claim))?.claim.line;

/** The line that `pushproof prove` prints above its evidence. */
export const isProofLine = (text: string): boolean => /^\W*Commit: \W?[\da-f]{7,64}\W? on branch .+$/.test(text.trim());
