import { memoisedWeakly } from '../../collections.js';
import type { ResolvedReport } from '../../history/types.js';
import { type Matched, matchReport } from '../../match/match.js';
import type { MatchRule } from '../../match/types.js';
import type { Subject } from '../../report/types.js';
import { quote } from '../../text/quote.js';
import type { Problem } from '../rule.js';

export const allMatches = memoisedWeakly(
  async (report: ResolvedReport): Promise<readonly Matched[]> => [...(await matchReport(report)).values()].flat(),
);

const ACTIONS: Partial<Record<Subject['action'], string>> = {
  added: 'was added',
  removed: 'was removed',
  present: 'is there already',
  used: 'is now used',
  mentioned: 'is part of the change',
};

const DENIALS: Readonly<Record<string, string>> = {
  tests: 'no tests were removed or skipped',
  'test edits': 'the tests are unchanged',
  behaviour: 'behaviour is unchanged',
  ci: 'CI is left alone',
  dependency: 'no dependency is added',
  migration: 'the database is left alone',
};

/** Completes "The report says that …". */
function statementOf({ kind, text, action, of, unit, amount, paths }: Subject): string {
  if (kind === 'value' || kind === 'version')
    return `${of ? quote(of) : 'the version'} is now ${quote([text, unit].join(' '))}`;
  if (kind === 'tests')
    return amount ? `${amount} tests were added` : `tests were ${action === 'added' ? 'added' : 'updated'}`;
  if (kind === 'count') return `the change has ${amount} ${text}`;
  if (kind === 'ci') return `${text ? quote(text) : 'CI'} passed`;
  if (kind === 'merge' && action === 'present') return `work landed in ${quote(text)}`;
  if (kind === 'merge') return action === 'removed' ? 'the conflicts are resolved' : `${quote(text)} was merged in`;
  if (kind !== 'scope') return `${quote(text)} ${ACTIONS[action] ?? 'was changed'}`;
  if (paths)
    return action === 'only' ? `the change touches only ${quote(text)}` : `the change leaves ${quote(text)} alone`;
  if (action === 'unchanged') return DENIALS[text] ?? '';
  return text === 'docs' ? 'the change is to documents only' : 'the change touches no code';
}

export type Advice = Pick<Problem, 'fix' | 'commands'>;

/** A problem for each of a rule's subjects that the change contradicts, or that a limit left unchecked. */
export async function contradictions(
  report: ResolvedReport,
  id: MatchRule,
  advice: (subject: Subject) => Advice,
): Promise<Problem[]> {
  const problems = new Map<string, Problem>();
  for (const { claim, subject, match } of (await allMatches(report)).filter(({ rule }) => rule === id)) {
    const problem = ((): Omit<Problem, 'line'> | undefined => {
      if (match.state === 'unchecked' && match.limit && subject.certainty !== 'unlikely')
        return {
          message: `The report says that ${statementOf(subject)}, which could not be checked: ${match.limit}.`,
          fix: 'Have a reviewer check it, or split the change.',
          certainty: 'doubtful',
        };
      if (match.state !== 'contradicted' || match.certainty === 'unlikely') return undefined;
      const then = id === 'outdated-report' ? '. That held when it was written' : '';
      const message = `The report says that ${statementOf(subject)}${then}, but ${match.reason}.`;
      return { message, ...advice(subject), certainty: match.certainty, place: match.place };
    })();
    const key = `${claim.line} ${problem?.message}`;
    if (problem && (!problems.has(key) || problem.certainty === 'sure'))
      problems.set(key, { line: claim.line, claim, ...problem });
  }
  return [...problems.values()];
}
