import type { Citation } from '../../report/types.js';
import { claimedCommits } from '../../resolve/backing.js';
import { type Case, type Facts, type Location, onBranch } from '../../resolve/types.js';

export interface Cited<State extends Location['state']> {
  citation: Citation;
  location: Location & { state: State };
  /** `claim` and `evidence` vouch for the commit; a `mention` does not. */
  role: 'claim' | 'evidence' | 'mention';
}

/** The citations in one state, once for each commit, in its weightiest role. */
export function citationsIn<State extends Location['state']>(report: Case, state: State): Cited<State>[] {
  const claimed = new Set(claimedCommits(report.claims));
  const saidAbsent = new Set(report.claims.flatMap(({ claim, commits }) => (claim.kind === 'absence' ? commits : [])));
  const sideBranches = onLocalSideBranches(report);
  const found = new Map<string, Cited<State>>();
  for (const [citation, location] of report.locations) {
    if (location.state !== state || saidAbsent.has(citation)) continue;
    const isEvidence = report.testimony.commits.has(citation) && !sideBranches.has(citation);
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

/** `git log --all` also shows stashes and local branches, which nobody says were pushed. */
function onLocalSideBranches({ testimony, locations }: Case): Set<Citation> {
  const isSide = (log: (typeof testimony.logs)[number]): boolean =>
    log.reach === 'several' &&
    log.entries.some(
      ({ commit, refs }) =>
        refs.length > 0 && !refs.some((ref) => /^HEAD|^origin\//.test(ref)) && !onBranch(locations.get(commit)),
    );
  return new Set(
    testimony.logs
      .filter(isSide)
      .flatMap((log) => log.entries.map(({ commit }) => commit))
      .filter((commit) => commit !== testimony.tip),
  );
}

export function isHandoffOnly(facts: Facts, sha: string): boolean {
  return facts.changes.get(sha)?.every(({ path }) => facts.isHandoffPath(path)) ?? false;
}

/** Leaves out merges, commits that change only handoffs, and those that the base has. */
export function workAmong(facts: Facts, shas: readonly string[]): string[] {
  const own = facts.base ? new Set(facts.own) : undefined;
  return shas.filter(
    (sha) => (own?.has(sha) ?? true) && facts.history.parentsOf(sha).length < 2 && !isHandoffOnly(facts, sha),
  );
}

/** Whether a commit is an ancestor of a shown tip, as it was cited or as it is after a rewrite. */
export function covers({ history }: Facts, tip: Location | undefined, commit: Location | undefined): boolean {
  const pairs = [
    [tip?.sha, commit?.sha],
    [onBranch(tip), onBranch(commit)],
  ];
  return pairs.some(
    ([from, to]) =>
      from !== undefined && to !== undefined && history.has(from) && history.has(to) && history.reaches(from, to),
  );
}
