import type { Claim, TestScope } from '../report/types.js';
import { count, listed, quote } from '../text/quote.js';
import { defineRule, type SeenRun, type SessionTests } from './rule.js';

/** Whether a claimed count fits the runs. It may include skipped tests, be of one package, or sum the last few runs. */
function fitsCount(said: number, runs: readonly SeenRun[], isWhole: boolean): boolean {
  const sums = runs.map((_, at) => runs.slice(at).reduce((sum, { counts }) => sum + (counts[0] ?? 0), 0));
  const known = [...sums, ...runs.flatMap(({ counts }) => counts)];
  return (
    runs.some(({ counts }) => counts.length === 0) || known.some((each) => (isWhole ? each === said : each >= said))
  );
}

/** Whether a run's failure contradicts a claim. A part of the suite may pass in a run that failed elsewhere. */
const appliesToRun = ({ isWhole, isFiltered, parts, suites }: TestScope, run: SeenRun): boolean =>
  isWhole || (!isFiltered && parts.length === 0 && suites.some((suite) => run.suites.includes(suite)));

function faultOf(
  { testCount, kind }: Claim,
  scope: TestScope,
  isAdmitted: boolean,
  session: SessionTests,
): string | undefined {
  const { current, changed, mayHaveMore } = session;
  if (current.length === 0)
    return changed.length > 0
      ? `${listed(changed.map((path) => quote(path)))} changed after the last run`
      : 'no command of this session ran any';
  const last = current.findLast((run) => appliesToRun(scope, run));
  if (last?.isFailed && !isAdmitted)
    return `the last run ${last.failed > 0 ? `had ${count(last.failed, 'failure')}` : 'failed'}`;
  // Beside work, as in "added 3 tests, and all pass", the number may be of the new tests.
  if (testCount === undefined || mayHaveMore || fitsCount(testCount, current, scope.isWhole && kind === 'tests'))
    return undefined;
  return `the last run passed ${count(current.at(-1)?.counts[0] ?? 0, 'test')}`;
}

export const untestedClaim = defineRule({
  id: 'untested-claim',
  severity: 'error',
  summary: "An agent's last message says that tests pass, and its session's runs do not show that.",
  contradicts: true,
  checkSession({ claims, statements }, session) {
    const isAdmitted = statements.some(
      ({ failing }) => failing && (failing.kinds.length === 0 || failing.kinds.includes('tests')),
    );
    return claims.map((claim) => {
      const fault = claim.testScope && faultOf(claim, claim.testScope, isAdmitted, session);
      if (!fault) return undefined;
      return {
        line: claim.line,
        claim,
        message: `The message says that ${claim.testCount ? `${claim.testCount} tests` : 'tests'} pass, but ${fault}.`,
        fix: 'Run the tests, and say what they show.',
      };
    });
  },
});
