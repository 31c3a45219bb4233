import { unique } from '../collections.js';
import type { BackedClaim, Check, ResolvedReport } from '../history/types.js';
import { kindsIn, suitesIn } from '../report/test-scope.js';
import type { Subject, TestScope } from '../report/types.js';
import { listed, quote, short } from '../text/quote.js';
import { fold } from '../text/words.js';
import { type ClaimContext, contradicted, type Match, shown, UNCHECKED } from './types.js';

/** The checks that a result is about: those of the claim's own commit, else of the one at which the report was written. */
export async function checksFor(
  { commits, backing }: Omit<BackedClaim, 'claim'>,
  { evidence, locations, timing, target }: ResolvedReport,
): Promise<{ sha: string; checks: Check[] } | undefined> {
  const citation = backing === 'own' ? commits.at(-1) : evidence.tip;
  const cited = citation ? locations.get(citation)?.sha : timing.tipThen;
  const [own, atTip] = await Promise.all(
    [cited, timing.tipThen].map((sha) => (sha ? target.pull?.checks(sha) : undefined)),
  );
  // A commit that was pushed under a later one had no run of its own.
  const [sha, checks] = own?.length === 0 && atTip?.length ? [timing.tipThen, atTip] : [cited, own];
  return sha && checks ? { sha, checks } : undefined;
}

/** The jobs that run all that a scope names. A red job says nothing of one file among its many. */
export function jobsOf(
  { kinds = [], suites = [], parts = [], commands = [], isFiltered, isWhole }: Partial<TestScope>,
  checks: readonly Check[],
): Check[] {
  const titleOf = ({ name, workflow = '' }: Check): string => (kindsIn(name).length > 0 ? name : workflow);
  const doing = (kind: TestScope['kinds'][number]): Check[] =>
    checks.filter((job) => kindsIn(titleOf(job)).includes(kind));
  const others = kinds.flatMap((kind) => (kind === 'tests' ? [] : doing(kind)));
  if (isFiltered || (kinds.length > 0 && !kinds.includes('tests'))) return unique(others);
  // Where no job is named for tests, any that may run them stands in.
  const all =
    doing('tests').length > 0
      ? doing('tests')
      : checks.filter((job) => kindsIn(titleOf(job)).every((kind) => kind === 'build'));
  const isOfPart = ({ name }: Check): boolean =>
    parts.length === 0 || parts.some((part) => fold(name).includes(fold(part)));
  const ofSuite = (suite: TestScope['suites'][number]): Check[] => {
    const own = all.filter((job) => suitesIn(titleOf(job)).includes(suite));
    return own.length > 0 || suite !== 'unit' ? own : all.filter((job) => suitesIn(titleOf(job)).length === 0);
  };
  // A plain command, such as `npm test`, seldom runs the slower suites.
  const tests = isWhole && commands.length === 0 ? all : suites.length > 0 ? suites.flatMap(ofSuite) : ofSuite('unit');
  return unique([...others, ...tests.filter(isOfPart)]);
}

export async function matchCi({ text, testScope }: Subject, context: ClaimContext & BackedClaim): Promise<Match> {
  const found = await checksFor(context, context.report);
  if (!found) return UNCHECKED;
  const { writtenAt } = context.report.timing;
  const isNamed = ({ name }: Check): boolean =>
    name
      .toLowerCase()
      .split(/ \/ | \(/)
      .includes(text.toLowerCase());
  const checks = testScope ? jobsOf(testScope, found.checks) : text ? found.checks.filter(isNamed) : found.checks;
  const on = `on \`${short(found.sha)}\``;
  const names = (some: readonly Check[]): string => listed(some.map(({ name }) => quote(name)));
  const ended = checks.filter(({ endedAt = 0 }) => writtenAt === undefined || endedAt <= writtenAt);
  const [failed, cancelled] = (['failed', 'cancelled'] as const).map((state) =>
    ended.filter((check) => check.state === state),
  );
  if (failed?.length) return contradicted(`${names(failed)} failed ${on}`);
  if (cancelled?.length) return contradicted(`${names(cancelled)} was cancelled or timed out ${on}`);
  const open = checks.filter(({ state }) => state !== 'passed' && state !== 'skipped');
  if (open.length > 0) return contradicted(`${names(open)} had not ended ${on}`, 'doubtful');
  if (checks.some(({ state }) => state === 'passed'))
    return shown(`${text ? names(checks) : 'Every check'} passed ${on}`);
  return text && !(testScope && found.checks.length === 0)
    ? UNCHECKED
    : contradicted(`no check had passed ${on}`, 'doubtful');
}
