import { defined, memoised, memoisedWeakly, once, unique } from '../collections.js';
import type { Citation, Report } from '../report/types.js';
import { claimedCommits } from '../resolve/backing.js';
import { baseAt, ownCommits, withoutMerges } from '../resolve/branch.js';
import { type Diff, diffOf, type Span, wholeSpan } from '../resolve/diff.js';
import type { Context } from '../resolve/types.js';
import { type BackedClaim, onBranch, type ResolvedReport } from '../resolve/types.js';
import { pathFinder } from '../text/path.js';

/** The changes that a claim is held against, nearest first. Each is read only if the one before does not settle it. */
export interface Grounds {
  report: ResolvedReport;
  claim: BackedClaim;
  /** The commits that the whole report cites, if any. */
  cited?: () => Promise<Diff>;
  /** The commits that it cites or stands under. */
  own?: () => Promise<Diff>;
  /** The branch from its merge base to the tip of the time. Where the base has the work, the report's commits. */
  whole(): Promise<Diff>;
  /** What else may bear it out: the branch today, and each of its commits by itself. */
  others(): Promise<Diff[]>;
  /** False where the work may lie in commits that nothing here shows, so that a lack proves little. */
  isComplete: boolean;
  /** A handoff's section says that it is about another branch. */
  isPlacedElsewhere: boolean;
}

const MAX_COMMITS = 250;

const spansOf = (shas: readonly string[]): Span[] =>
  unique(shas)
    .slice(0, MAX_COMMITS)
    .map((sha) => [sha]);

const branchOf = memoisedWeakly((report: ResolvedReport) => {
  const { target, timing, locations, repository, claims, evidence } = report;
  const shasOf = (commits: readonly Citation[]): string[] =>
    defined(
      commits
        .map((citation) => locations.get(citation))
        .flatMap((each) => (onBranch(each) ? [each?.sha, onBranch(each)] : [])),
    );
  const tip = timing.tipThen ?? target.head;
  const whole = once(async () => {
    const now = await wholeSpan(report, tip);
    const then =
      now.length > 0 || !target.pull ? now : await wholeSpan(report, tip, await baseAt(report, timing.writtenAt));
    return diffOf(report, then.length > 0 ? then : spansOf(shasOf([...claimedCommits(claims), ...evidence.commits])));
  });
  const others = once(async () => {
    // The base may since have taken some of the branch's commits.
    const base = await baseAt(report, timing.writtenAt);
    const then = base && tip ? await repository.between([base], tip) : [];
    const commits = await withoutMerges(report, unique([...(await ownCommits(report)), ...then]));
    return Promise.all([diffOf(report, await wholeSpan(report, target.head)), diffOf(report, spansOf(commits))]);
  });
  const own = memoised((commits: readonly Citation[]) => once(() => diffOf(report, spansOf(shasOf(commits)))));
  const cited = claimedCommits(claims);
  return { whole, others, own, cited: cited.length > 0 ? own(cited) : undefined };
});

/** Nothing where one of its commits is not on the branch. That is another rule's finding, and says nothing about files. */
export async function groundsOf(report: ResolvedReport, claim: BackedClaim): Promise<Grounds | undefined> {
  const { commits, backing } = claim;
  const { locations, target, handoff, timing } = report;
  if (!target.head || !commits.every((citation) => onBranch(locations.get(citation)))) return undefined;
  const { whole, others, own, cited } = branchOf(report);
  // A range, or a commit stated for the whole report, stands for more commits than it names.
  const isOwn = backing === 'own' && !commits.some(({ startsRange }) => startsRange);
  const hasChange = target.pull !== undefined || (await wholeSpan(report, timing.tipThen ?? target.head)).length > 0;
  // A handoff also tells of work that the base has long had.
  return {
    report,
    claim,
    cited,
    own: isOwn ? own(commits) : undefined,
    whole,
    others,
    isComplete: isOwn || (hasChange && !handoff),
    isPlacedElsewhere:
      !isOwn && ![undefined, target.branch].includes(handoff && branchOfSection(handoff, claim.claim.line)),
  };
}

/** The branch that the nearest heading, or a field under it, names. The title's is the handoff's own. */
function branchOfSection({ prose }: Report, line: number): string | undefined {
  const from = prose.slice(0, line).findLastIndex((text) => /^#{2,6} /.test(text));
  const lines = from === -1 ? [] : prose.slice(from, Math.min(line, from + 6));
  return /\bbranch\W{0,2}:\W{0,4}([\w.-]+\/[\w./-]*\w)/i.exec(lines.join('\n'))?.[1];
}

/** "Synced with `origin/main`" names nothing in the change. */
export const isBranchName = (text: string, { target }: Context): boolean =>
  [target.branch, target.base?.name].some((name) => `/${text}`.replace(/\/$/, '').endsWith(`/${name}`));

/** The files of the tip of the time that a name could mean. It reads the whole tree, so it comes last. */
export const finderAtTip = memoisedWeakly(async ({ repository, timing, target }: ResolvedReport) => {
  const tip = timing.tipThen ?? target.head;
  return pathFinder(tip ? [...(await repository.files(tip)).keys()] : [], target.slugs);
});
