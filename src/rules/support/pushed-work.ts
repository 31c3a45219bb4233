import { defined, filterAll, mapAll, memoisedWeakly, someOf } from '../../collections.js';
import type { Claim } from '../../report/types.js';
import { isEmptyCommit, ownCommits, withoutMerges } from '../../resolve/branch.js';
import { branchSpan } from '../../resolve/changes.js';
import { idOf, readPatch } from '../../resolve/patches.js';
import { GRACE_MS } from '../../resolve/timeline.js';
import type { ResolvedReport } from '../../resolve/types.js';
import { withoutHandoffCommits } from './commits.js';
/**
 * Whether work was pushed that a claim can rest on. `late` work came only after the report. It is `unknown` where the
 * push history that would tell is missing.
 */
export type PushedWork = 'pushed' | 'late' | 'unknown' | 'none';

/** For such a claim, a merge or a rewrite is itself the work. Only a verb says so: "the merge sort" does not. */
const ABOUT_HISTORY =
  /(?<!\b(?:the|an?|of|for) )\b(?:merged|rebased|squashed|amended|reworded|synced|force-pushed|signed off|re-?(?:ran|triggered))\b|\b(?:updated|refreshed|brought) (?:the|this|my) (?:branch|pr)\b|\b(?:branch|pr) is (?:now )?up[ -]to[ -]date|\b(?:fixed|updated|changed) the commit (?:message|title|subject)/i;

const answersOf = memoisedWeakly((_report: ResolvedReport) => new Map<string, Promise<PushedWork>>());

/** A comment needs a push since the post that it answers, and so does a claim that an edit added after a request. */
export function pushedWorkFor(report: ResolvedReport, claim: Claim): Promise<PushedWork> {
  const since = report.source.kind === 'description' ? report.askedAt?.get(claim) : report.answers?.at;
  const isAboutHistory = claim.subjects.some(({ kind }) => kind === 'merge') || ABOUT_HISTORY.test(claim.text);
  return pushedWork(report, since, isAboutHistory);
}

export function pushedWork(report: ResolvedReport, since?: number, isAboutHistory = false): Promise<PushedWork> {
  const key = `${since} ${isAboutHistory}`;
  const answer = answersOf(report).get(key) ?? findWork(report, since, isAboutHistory);
  answersOf(report).set(key, answer);
  return answer;
}

/** Those of these commits that change a file. A merge does so only for a claim about it. */
async function workIn(report: ResolvedReport, shas: readonly string[], isAboutHistory: boolean): Promise<string[]> {
  const plain = await withoutMerges(report, shas);
  const full = await filterAll(plain, async (sha) => !(await isEmptyCommit(report, sha)));
  return [
    ...(report.handoff ? await withoutHandoffCommits(report, full) : full),
    ...(isAboutHistory ? shas.filter((sha) => !plain.includes(sha)) : []),
  ];
}

async function findWork(
  report: ResolvedReport,
  since: number | undefined,
  isAboutHistory: boolean,
): Promise<PushedWork> {
  const {
    repository,
    timing,
    target: { base, head, timeline },
  } = report;
  // On the default branch, all of its history is the branch's work.
  if (!base) return head ? 'pushed' : 'none';
  if (since === undefined || !timeline) {
    const work = await workIn(report, [...(await ownCommits(report))], isAboutHistory);
    if (work.length === 0 || since === undefined) return work.length > 0 ? 'pushed' : 'none';
    return (await someOf(work, async (sha) => ((await repository.commit(sha))?.committedAt ?? 0) > since))
      ? 'pushed'
      : 'unknown';
  }
  // Each push is judged as it was then, so that no later rewrite takes its work away or lends it any.
  for (const [at, tip] of timeline.tips.entries()) {
    const brings = tip.by >= since && (await bringsWork(report, timeline.tips[at - 1]?.sha, tip.sha, isAboutHistory));
    if (brings === false) continue;
    if (tip.from > (timing.writtenAt ?? tip.from) + GRACE_MS) return 'late';
    return brings && (tip.from >= since || tip.by === Number.POSITIVE_INFINITY) ? 'pushed' : 'unknown';
  }
  return 'none';
}

/** Nothing where the remote no longer serves one of the two tips. */
async function bringsWork(
  report: ResolvedReport,
  before: string | undefined,
  after: string,
  isAboutHistory: boolean,
): Promise<boolean | undefined> {
  const { repository, target } = report;
  const tips = defined([before, after]);
  if ((await mapAll(tips, (sha) => repository.commit(sha))).length < tips.length) return undefined;
  if (!before || (await repository.reaches(after, before)))
    return (
      (await workIn(report, await repository.between(defined([target.base?.sha, before]), after), isAboutHistory))
        .length > 0
    );
  // A rebase or a squash makes new commits of the same change.
  const changeAt = async (tip: string): Promise<string> => {
    const span = await branchSpan(report, tip);
    return idOf(await readPatch(repository, span ? await repository.changes(...span) : []));
  };
  return isAboutHistory || new Set(await mapAll(tips, changeAt)).size > 1;
}
