import type { BackedClaim, ResolvedReport } from '../../history/types.js';
import { type Certainty, needsProof, type TestScope } from '../../report/types.js';

/** The first claim that needs evidence. A test result alone does not. */
export const firstClaimLine = ({ claims }: ResolvedReport): number | undefined =>
  claims.find(({ claim }) => needsProof(claim))?.claim.line;

/** `doubtful` for a handoff with no sure claim, which may only describe state. It is then not blocked for no proof. */
export const certaintyOfClaims = ({ claims, handoff }: ResolvedReport): Certainty =>
  handoff && claims.every(({ claim }) => !needsProof(claim) || claim.certainty !== 'sure') ? 'doubtful' : 'sure';

const MAX_RESULTS = 1000;

/** The claims that checks pass, without those that also tell of a failure. */
export const resultsOf = ({ claims }: ResolvedReport): (BackedClaim & { scope: TestScope })[] =>
  claims
    .flatMap((each) =>
      each.claim.testScope && !each.claim.flags.has('fails') ? { ...each, scope: each.claim.testScope } : [],
    )
    .slice(0, MAX_RESULTS);
