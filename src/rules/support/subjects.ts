import { memoisedWeakly } from '../../collections.js';
import { type Examined, examine } from '../../examine/examine.js';
import type { Subject } from '../../report/types.js';
import type { ResolvedReport } from '../../resolve/types.js';
import { quote } from '../../text/quote.js';
import type { Problem } from '../rule.js';

export const examined = memoisedWeakly(
  async (report: ResolvedReport): Promise<readonly Examined[]> => [...(await examine(report)).values()].flat(),
);

const ACTIONS = { added: 'was added', changed: 'was changed', removed: 'was removed', present: 'is there already' };
export const saidOf = ({ text, action }: Subject): string =>
  `${quote(text)} ${ACTIONS[action === 'unchanged' || action === 'only' ? 'changed' : action]}`;

/** A problem for each subject of one sort that the change contradicts. `says` completes "The report says that …". */
export async function contradictions(
  report: ResolvedReport,
  isConcerned: (subject: Subject) => boolean,
  explain: (subject: Subject) => { says: string } & Pick<Problem, 'fix' | 'commands'>,
): Promise<Problem[]> {
  const problems = new Map<string, Problem>();
  for (const {
    backed: { claim },
    subject,
    outcome,
  } of await examined(report)) {
    if (outcome.state !== 'false' || !isConcerned(subject)) continue;
    const { says, ...advice } = explain(subject);
    const message = `The report says that ${says}, but ${outcome.holds}.`;
    const key = `${claim.line} ${message}`;
    if (!problems.has(key) || !outcome.isDoubtful)
      problems.set(key, {
        line: claim.line,
        claim,
        message,
        ...advice,
        certainty: outcome.isDoubtful ? 'doubtful' : undefined,
      });
  }
  return [...problems.values()];
}
