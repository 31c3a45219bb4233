import type { Subject } from '../report/types.js';
import type { BackedClaim, Check, ResolvedReport } from '../resolve/types.js';
import { listed, quote, short } from '../text/quote.js';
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

/** What a job does, by the words of its name or of a claim. */
const JOB_KINDS = {
  tests: /test(?!imon)|\bspecs?\b|rspec|jest|e2e|\bunit\b|integration|playwright|cypress|\btox\b|\bsuites?\b/i,
  lint: /lint|format|fmt|style|clippy|ruff|prettier|biome|rubocop|pre-commit/i,
  types: /type-?check|\btypes\b|\btsc\b|mypy|pyright/i,
  build: /build|compil/i,
  other:
    /\bdocs?\b|deploy|preview|release|publish|label|title|licen[cs]e|\b(?:cla|dco)\b|secur|audit|codeql|scan|sonar|cov|size|bench|changelog|spell|link|review|vercel|netlify/i,
};

const kindsOf = (text: string): string[] =>
  Object.entries(JOB_KINDS).flatMap(([kind, words]) => (words.test(text) ? kind : []));

/** The jobs that run what a claim says passes. Where no job is named for tests, any that may run them stands in. */
export function jobsThatRun(claim: string, checks: readonly Check[]): Check[] {
  const said = kindsOf(claim).filter((kind) => kind !== 'other');
  const wanted = said.length > 0 ? said : ['tests'];
  const jobs = checks.map((check) => ({
    check,
    kinds: kindsOf(check.name).length > 0 ? kindsOf(check.name) : kindsOf(check.workflow ?? ''),
  }));
  const isUnnamed = wanted.includes('tests') && !jobs.some(({ kinds }) => kinds.includes('tests'));
  return jobs
    .filter(
      ({ kinds }) =>
        kinds.some((kind) => wanted.includes(kind)) || (isUnnamed && kinds.every((kind) => kind === 'build')),
    )
    .map(({ check }) => check);
}

export async function matchCi({ text }: Subject, context: ClaimContext & BackedClaim): Promise<Match> {
  const found = await checksFor(context, context.report);
  if (!found) return UNCHECKED;
  const { writtenAt } = context.report.timing;
  const isNamed = ({ name }: Check): boolean =>
    name
      .toLowerCase()
      .split(/ \/ | \(/)
      .includes(text.toLowerCase());
  const checks = text ? found.checks.filter(isNamed) : found.checks;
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
  return text ? UNCHECKED : contradicted(`no check had passed ${on}`, 'doubtful');
}
