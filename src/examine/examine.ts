import { mapAll, memoisedWeakly } from '../collections.js';
import type { Claim, Subject } from '../report/types.js';
import type { BackedClaim, ResolvedReport } from '../resolve/types.js';
import { examineCi } from './ci.js';
import { type Grounds, groundsOf } from './grounds.js';
import { examineMerge } from './merge.js';
import { examineName } from './names.js';
import { type Examiner, type Outcome, UNKNOWN } from './outcome.js';
import { examinePath } from './paths.js';
import { examineCount, examineScope } from './scope.js';
import { examineTests } from './tests.js';

export interface Examined {
  backed: BackedClaim;
  subject: Subject;
  outcome: Outcome;
}

const EXAMINERS: Readonly<Record<Subject['kind'], Examiner>> = {
  path: examinePath,
  name: examineName,
  version: examineName,
  tests: examineTests,
  scope: examineScope,
  count: examineCount,
  merge: examineMerge,
  ci: examineCi,
};

const MAX_SUBJECTS = 1000;
/** Why a claim with subjects was not examined. */
export const TOO_MANY = 'the report has over 1,000 subjects';

/** Holds every subject of a report against the change, once for all the rules that ask. */
export const examine = memoisedWeakly(async (report: ResolvedReport): Promise<ReadonlyMap<Claim, Examined[]>> => {
  const examined = new Map<Claim, Examined[]>();
  const within: BackedClaim[] = [];
  let subjects = 0;
  for (const backed of report.claims.filter(({ claim }) => claim.subjects.length > 0)) {
    subjects += backed.claim.subjects.length;
    if (subjects > MAX_SUBJECTS) break;
    examined.set(backed.claim, []);
    within.push(backed);
  }
  await mapAll(within, async (backed) => {
    const grounds = await groundsOf(report, backed);
    if (!grounds) return;
    const each = async (subject: Subject): Promise<Examined> => ({
      backed,
      subject,
      outcome: weighed(await EXAMINERS[subject.kind](subject, grounds), subject, grounds),
    });
    examined.set(backed.claim, await mapAll(backed.claim.subjects, each));
  });
  return examined;
});

/** Doubt about the sentence, or about where its work lies, lowers what the change holds against it. */
function weighed(outcome: Outcome, { weight, kind }: Subject, { isComplete, isPlacedElsewhere }: Grounds): Outcome {
  if (outcome.state !== 'false' && outcome.state !== 'elsewhere') return outcome;
  if (weight === 'possible') return kind === 'ci' ? outcome : UNKNOWN;
  const isOfBranch = kind === 'path' || kind === 'ci';
  const isDoubtful = weight === 'doubtful' || isPlacedElsewhere || (!isComplete && !isOfBranch);
  return outcome.state === 'false' && isDoubtful ? { ...outcome, isDoubtful } : outcome;
}
