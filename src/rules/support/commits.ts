import { defined, filterAll, mapAll } from '../../collections.js';
import { claimedCommits } from '../../history/backing.js';
import { ownCommits, withoutMerges } from '../../history/branch.js';
import { type Context, type Location, onBranch, type ResolvedReport } from '../../history/types.js';
import type { Citation } from '../../report/types.js';

export interface Cited<State extends Location['state']> {
  citation: Citation;
  location: Location & { state: State };
  /** `claim` and `evidence` vouch for the commit; a `mention` does not. */
  role: 'claim' | 'evidence' | 'mention';
}

/** The citations in one state, once for each commit, in its weightiest role. */
export function citationsIn<State extends Location['state']>(report: ResolvedReport, state: State): Cited<State>[] {
  const claimed = new Set(claimedCommits(report.claims));
  const saidAbsent = new Set(report.claims.flatMap(({ claim, commits }) => (claim.kind === 'absence' ? commits : [])));
  const sideBranches = onLocalSideBranches(report);
  const found = new Map<string, Cited<State>>();
  for (const [citation, location] of report.locations) {
    if (location.state !== state || saidAbsent.has(citation)) continue;
    const isEvidence = report.evidence.commits.has(citation) && !sideBranches.has(citation);
    const role = claimed.has(citation) ? 'claim' : isEvidence ? 'evidence' : 'mention';
    const key = causeOf(citation);
    const known = found.get(key)?.role;
    const cited = { citation, location: location as Cited<State>['location'], role } as const;
    if (role === 'claim' && known === 'claim') found.set(`${key}:${citation.line}`, cited);
    else if (known === undefined || role === 'claim' || (role === 'evidence' && known === 'mention'))
      found.set(key, cited);
  }
  return [...found.values()];
}

export const causeOf = ({ cited }: Citation): string => `commit ${cited.slice(0, 7).toLowerCase()}`;

/** The commits of logs that show stashes or local branches, as `git log --all` does. Nobody claims they are pushed. */
function onLocalSideBranches({ evidence, locations }: ResolvedReport): Set<Citation> {
  const isSide = (log: (typeof evidence.logs)[number]): boolean =>
    log.reach === 'several' &&
    log.entries.some(
      ({ commit, refs }) =>
        refs.length > 0 && !refs.some((ref) => /^HEAD|^origin\//.test(ref)) && !onBranch(locations.get(commit)),
    );
  return new Set(
    evidence.logs
      .filter(isSide)
      .flatMap((log) => log.entries.map(({ commit }) => commit))
      .filter((commit) => commit !== evidence.tip),
  );
}

/** Of a long run of commits, only the newest have their changes read. The others count as work. */
const MAX_EXAMINED = 300;

export async function withoutHandoffCommits(
  { repository, target }: Context,
  shas: readonly string[],
): Promise<string[]> {
  const isWork = async (sha: string): Promise<boolean> =>
    (await repository.changes(sha)).some(({ path }) => !target.isHandoffPath(path));
  return [...(await filterAll(shas.slice(0, MAX_EXAMINED), isWork)), ...shas.slice(MAX_EXAMINED)];
}

/** Leaves out merges, commits that change only handoffs, and those that the base has. */
export async function workAmong(context: Context, shas: readonly string[]): Promise<string[]> {
  const own = await ownCommits(context);
  const ofBranch = context.target.base ? shas.filter((sha) => own.has(sha)) : shas;
  return withoutHandoffCommits(context, await withoutMerges(context, ofBranch));
}

/** Whether a commit is an ancestor of a shown tip, as it was cited or as it is after a rewrite. */
export async function covers(
  { repository }: Context,
  tip: Location | undefined,
  commit: Location | undefined,
): Promise<boolean> {
  if (tip?.state === 'local-only' || commit?.state === 'local-only') return false;
  const reaches = async (from?: string, to?: string): Promise<boolean> =>
    from !== undefined && to !== undefined && repository.reaches(from, to);
  return (await reaches(tip?.sha, commit?.sha)) || reaches(onBranch(tip), onBranch(commit));
}

/** Each revert on the branch, by the hash and by the subject that it names. After a rebase only the subject holds. */
export async function revertsOn(report: ResolvedReport): Promise<Map<string, string>> {
  const commits = await mapAll([...(await ownCommits(report))], (sha) => report.repository.commit(sha));
  return new Map(
    commits.flatMap(({ sha, message, subject }) => {
      const names = [/^This reverts commit ([\da-f]{40,64})/m.exec(message)?.[1], /^Revert "(.*)"$/.exec(subject)?.[1]];
      return defined(names).map((name) => [name, sha] as const);
    }),
  );
}
