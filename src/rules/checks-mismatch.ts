import { groupBy, mapAll } from '../collections.js';
import type { Check } from '../history/types.js';
import { checksFor, jobsOf } from '../match/ci.js';
import type { Subject, TestScope } from '../report/types.js';
import { listed, quote } from '../text/quote.js';
import { defineRule } from './rule.js';
import { resultsOf } from './support/claims.js';
import { hash } from './support/phrases.js';

const MAX_ADMISSIONS = 20;
/** Whether a subject is a claim about CI, which `ci-not-green` judges instead. */
const isAboutCi = ({ kind, certainty }: Subject): boolean => kind === 'ci' && certainty === 'sure';
const isOfTests = ({ kinds }: TestScope): boolean => kinds.length === 0 || kinds.includes('tests');

/** The jobs that an admitted failure explains. One test fails a whole job, and an unspecified failure fits any. */
const admittedBy = ({ kinds, suites }: TestScope, checks: readonly Check[]): readonly Check[] =>
  kinds.length === 0 ? checks : jobsOf({ kinds, suites, isWhole: suites.length === 0 }, checks);

/** Whether all that a run ran is among what a claim says passes. */
const covers = (claim: TestScope, run: TestScope): boolean =>
  isOfTests(claim) &&
  (claim.commands.length > 0 && run.commands.length > 0
    ? claim.commands.some((words) => `${run.commands[0]?.join(' ')} `.startsWith(`${words.join(' ')} `))
    : claim.isWhole ||
      claim.files.some((file) => run.files.includes(file)) ||
      (!claim.isFiltered && claim.suites.some((suite) => run.suites.includes(suite))));

export const checksMismatch = defineRule({
  id: 'checks-mismatch',
  severity: 'warning',
  summary: 'The report says that tests pass, and a job that runs them, or its own last output, shows a failure.',
  contradicts: true,
  async check(report) {
    const { failedRun, statements, labels } = report.parsed;
    // Under a heading of its own, or above the claim, a failure may be the bug that was fixed.
    const section = labels.findLast(({ line, isHeading }) => isHeading && line < (failedRun?.line ?? 0))?.line ?? 0;
    const admissions = statements.flatMap(({ failing }) => failing ?? []).slice(0, MAX_ADMISSIONS);
    const results = resultsOf(report).filter(({ claim }) => !claim.subjects.some(isAboutCi));
    const found = await mapAll(results, async ({ claim, scope, ...backed }) => {
      const { sha = '', checks = [] } = (await checksFor(backed, report)) ?? {};
      const admitted = new Set(admissions.flatMap((each) => admittedBy(each, checks)));
      const red = jobsOf(scope, checks).filter(
        (check) => (check.state === 'failed' || check.state === 'cancelled') && !admitted.has(check),
      );
      const leadsToRun = failedRun && !claim.isPasted && claim.line >= section && claim.line < failedRun.line;
      const isContradicted = leadsToRun && covers(scope, failedRun.scope) && !admissions.some(isOfTests);
      if (red.length === 0 && !isContradicted) return undefined;
      const reason = isContradicted
        ? `its own output on line ${failedRun.line} shows a failure`
        : `${listed(red.map(({ name }) => quote(name)))} did not pass on ${hash(sha)}`;
      return {
        line: claim.line,
        claim,
        message: `The report says that tests pass, but ${reason}.`,
        fix: 'Fix what fails, or say which tests you ran and which fail.',
      };
    });
    return [...groupBy(found, ({ message }) => message).values()].map(([first]) => first);
  },
});
