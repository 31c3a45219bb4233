import { filterAll, mapAll, memoisedWeakly, someOf } from '../../collections.js';
import type { Claim } from '../../report/types.js';
import { isEmptyCommit, ownCommits, withoutMerges } from '../../resolve/branch.js';
import { wholeSpan } from '../../resolve/diff.js';
import { idOf, readPatch } from '../../resolve/patches.js';
import { GRACE_MS } from '../../resolve/timeline.js';
import type { ResolvedReport } from '../../resolve/types.js';
import { withoutHandoffCommits } from './commits.js';
/**
 * Whether work was pushed that a claim can rest on. `late` work came only after the report. It is `unknown` where the
 * push history that would tell is missing.
 */
export type PushedWork = 'pushed' | 'late' | 'unknown' | 'none';

/** For such a claim, a merge or a rewrite is itself the work. */
const ABOUT_HISTORY =
  /\b(?:merg|rebas|squash|amend|reword|conflict|sync|up[ -]to[ -]date|commit (?:message|title|subject)|sign(?:ed)?-?off|re-?(?:run|ran|trigger))/i;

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

async function findWork(
  report: ResolvedReport,
  since: number | undefined,
  isAboutHistory: boolean,
): Promise<PushedWork> {
  const { repository, target, timing, handoff } = report;
  // On the default branch, all of its history is the branch's work.
  if (!target.base) return target.head ? 'pushed' : 'none';
  const own = [...(await ownCommits(report))];
  const plain = await filterAll(await withoutMerges(report, own), async (sha) => !(await isEmptyCommit(report, sha)));
  const merges = isAboutHistory ? await filterAll(own, async (sha) => (await repository.parents(sha)).length > 1) : [];
  const work = [...(handoff ? await withoutHandoffCommits(report, plain) : plain), ...merges];
  if (work.length === 0) return 'none';
  if (since === undefined) return 'pushed';

  const { timeline } = target;
  if (!timeline) {
    const isNewer = async (sha: string): Promise<boolean> => ((await repository.commit(sha))?.committedAt ?? 0) > since;
    return (await someOf(work, isNewer)) ? 'pushed' : 'unknown';
  }
  const before = timeline.tips.findLast(({ by }) => by < since)?.sha;
  const arrivals = await mapAll(work, (sha) => timeline.arrivalOf(sha, repository));
  const newer = arrivals.filter(({ by }) => by >= since);
  if (newer.length === 0 || (!isAboutHistory && before && (await wasOnlyRewritten(report, before)))) return 'none';
  // A rewrite gives old work a new arrival, so the tips of the time show whether something was pushed by then.
  const tips = timeline.tips.filter(({ by }) => by >= since);
  const pushes = target.formerTips.length > 0 ? tips : newer;
  const isInTime = pushes.some(({ from }) => from <= (timing.writtenAt ?? from) + GRACE_MS);
  if (!isInTime) return 'late';
  return newer.some(({ from, by }) => from >= since || by === Number.POSITIVE_INFINITY) ? 'pushed' : 'unknown';
}

/** A rebase or a squash makes new commits of the same change. */
async function wasOnlyRewritten(report: ResolvedReport, before: string): Promise<boolean> {
  const { repository, target } = report;
  if (!target.head || !(await repository.commit(before)) || (await repository.reaches(target.head, before)))
    return false;
  const [then, now] = await mapAll([before, target.head], async (tip) => {
    const [span] = await wholeSpan(report, tip);
    return idOf(await readPatch(repository, span ? await repository.changes(...span) : []));
  });
  return then === now;
}
