import { defined, filterAll, mapAll, memoisedWeakly, someOf } from '../../collections.js';
import { isEmptyCommit, ownCommits, withoutMerges } from '../../history/branch.js';
import { branchSpan } from '../../history/changes.js';
import { needsPushSince } from '../../history/new-work.js';
import { idOf, readPatch } from '../../history/patches.js';
import { GRACE_MS } from '../../history/timeline.js';
import type { ResolvedReport } from '../../history/types.js';
import { type Matched, matchReport } from '../../match/match.js';
import { isOtherBot } from '../../report/authors/bots.js';
import { isAbout } from '../../report/topics.js';
import type { Claim } from '../../report/types.js';
import { withoutHandoffCommits } from './commits.js';

/**
 * Whether work was pushed that a claim can rest on. `late` work came only after the report. It is `unknown` where the
 * push history that would tell is missing.
 */
export type PushedWork = 'pushed' | 'late' | 'unknown' | 'none';

/** What counts as work. Merges and rewrites count only for `history`, and a formatter's commits only for `tidying`. */
type WorkKind = 'files' | 'tidying' | 'history';

const answersOf = memoisedWeakly((_report: ResolvedReport) => new Map<string, Promise<PushedWork>>());

/** Whether work was pushed for a claim. New work needs a push since the request, unless the branch confirms it. */
export async function pushedWorkFor(report: ResolvedReport, claim: Claim): Promise<PushedWork> {
  const since = needsPushSince(report, claim);
  const isAboutHistory =
    claim.subjects.some(({ kind, action }) => kind === 'merge' && action !== 'present') || claim.flags.has('history');
  const work = await pushedWork(
    report,
    since,
    isAboutHistory ? 'history' : isAbout(claim.text, 'tidying') ? 'tidying' : 'files',
  );
  return work !== 'pushed' && since !== undefined && (await isShownAnyway(report, claim)) ? 'pushed' : work;
}

/** Whether the branch confirms a specific claim. "Changed a file" or "added tests" could be true of any older commit. */
async function isShownAnyway(report: ResolvedReport, claim: Claim): Promise<boolean> {
  const matches = ((await matchReport(report)).get(claim) ?? []).filter(
    ({ subject }) => subject.action !== 'mentioned',
  );
  const isSpecific = ({ subject: { kind, action } }: Matched): boolean =>
    kind === 'value' || (kind !== 'tests' && kind !== 'scope' && kind !== 'ci' && action !== 'changed');
  return matches.some(isSpecific) && matches.every(({ match }) => match.state === 'shown');
}

export function pushedWork(report: ResolvedReport, since?: number, kind: WorkKind = 'files'): Promise<PushedWork> {
  const key = `${since} ${kind}`;
  const answer = answersOf(report).get(key) ?? findWork(report, since, kind);
  answersOf(report).set(key, answer);
  return answer;
}

/** Those of these commits that change a file. A merge does so only for a claim about it. */
async function commitsWithWork(report: ResolvedReport, shas: readonly string[], kind: WorkKind): Promise<string[]> {
  const plain = await withoutMerges(report, shas);
  const full = await filterAll(plain, async (sha) => !(await isEmptyCommit(report, sha)));
  const isByHand = async (sha: string): Promise<boolean> =>
    !isOtherBot((await report.repository.commit(sha))?.author ?? '');
  return [
    ...(kind === 'tidying' && !report.handoff
      ? full
      : await withoutHandoffCommits(report, await filterAll(full, isByHand))),
    ...(kind === 'history' ? shas.filter((sha) => !plain.includes(sha)) : []),
  ];
}

async function findWork(report: ResolvedReport, since: number | undefined, kind: WorkKind): Promise<PushedWork> {
  const {
    repository,
    timing,
    target: { base, head, timeline },
  } = report;
  // On the default branch, all of its history is the branch's work.
  if (!base) return head ? 'pushed' : 'none';
  if (since === undefined || !timeline) {
    const work = await commitsWithWork(report, [...(await ownCommits(report))], kind);
    if (work.length === 0 || since === undefined) return work.length > 0 ? 'pushed' : 'none';
    return (await someOf(work, async (sha) => ((await repository.commit(sha))?.committedAt ?? 0) > since))
      ? 'pushed'
      : 'unknown';
  }
  // Each push is judged as it was then, so that no later rewrite takes its work away or lends it any.
  for (const [at, tip] of timeline.tips.entries()) {
    const brings = tip.by >= since && (await bringsWork(report, timeline.tips[at - 1]?.sha, tip.sha, kind));
    if (brings === false) continue;
    if (tip.from > (timing.writtenAt ?? tip.from) + GRACE_MS) return 'late';
    return brings && (tip.from >= since || tip.by === Number.POSITIVE_INFINITY) ? 'pushed' : 'unknown';
  }
  return 'none';
}

/** Whether a push brought work. Undefined if the remote no longer serves one of its two tips. */
async function bringsWork(
  report: ResolvedReport,
  before: string | undefined,
  after: string,
  kind: WorkKind,
): Promise<boolean | undefined> {
  const { repository, target } = report;
  const tips = defined([before, after]);
  if ((await mapAll(tips, (sha) => repository.commit(sha))).length < tips.length) return undefined;
  if (!before || (await repository.reaches(after, before)))
    return (
      (await commitsWithWork(report, await repository.between(defined([target.base?.sha, before]), after), kind))
        .length > 0
    );
  // A rebase or a squash makes new commits of the same change.
  const changeAt = async (tip: string): Promise<string> => {
    const span = await branchSpan(report, tip);
    return idOf(await readPatch(repository, span ? await repository.changes(...span) : []));
  };
  return kind === 'history' || new Set(await mapAll(tips, changeAt)).size > 1;
}
