import type { Change } from '../change/change.js';
import { readFiles } from '../change/read.js';
import { searcher } from '../change/search.js';
import { defined, memoised, memoisedWeakly, once, unique } from '../collections.js';
import { claimedCommits } from '../history/backing.js';
import { baseAt, ownCommits, withoutMerges } from '../history/branch.js';
import { branchChange, branchSpan, changeOfCommits } from '../history/changes.js';
import { type Context, onBranch, type ResolvedReport } from '../history/types.js';
import type { Citation } from '../report/types.js';
import type { Repository } from '../repository/repository.js';
import { pathFinder } from '../text/path.js';
import type { Facts } from './types.js';

const MAX_COMMITS = 250;
const MAX_READ_AT_TIP = 20;

const findersOf = memoisedWeakly(({ repository, target }: Pick<Context, 'repository' | 'target'>) =>
  memoised(async (tip: string) => pathFinder([...(await repository.files(tip)).keys()], target.slugs)),
);
const searchersOf = memoisedWeakly((change: Change) =>
  memoised(
    ([repository, tip]: [Repository, string]) => searcher(repository, tip, change),
    ([, tip]) => tip,
  ),
);

const factsOf = (context: Context, change: Change, tip: string): Facts => ({
  change,
  tip,
  findAtTip: async (path) => (await findersOf(context)(tip))(path),
  async readAtTip(paths) {
    const files = await context.repository.files(tip);
    return readFiles(
      context.repository,
      paths.slice(0, MAX_READ_AT_TIP).map((path) => ({ path, sha: tip, after: files.get(path) })),
    );
  },
  search: (name) => searchersOf(change)([context.repository, tip])(name),
});

/** The changes that a report's claims are held against. Each is read when a claim first needs it. */
export const changesOf = memoisedWeakly((report: ResolvedReport) => {
  const { target, timing, locations, repository, claims, evidence } = report;
  const tip = timing.tipThen ?? target.head ?? '';
  const shasOf = (commits: readonly Citation[]): string[] =>
    unique(
      defined(
        commits.map((each) => locations.get(each)).map((each) => onBranch(each) && (each?.sha ?? onBranch(each))),
      ),
    ).slice(0, MAX_COMMITS);
  /** The change against the base as it was then, since the base may have taken work since. It costs a request. */
  const earlier = once(async () => {
    const base = await baseAt(report, timing.writtenAt);
    const change = base === target.base?.sha ? undefined : await branchChange(report, tip, base);
    return change && factsOf(report, change, tip);
  });
  const ofCommits = memoised(async (commits: readonly Citation[]) =>
    factsOf(report, await changeOfCommits(report, shasOf(commits)), tip),
  );
  /** What was pushed from a time up to a tip, where the push history tells. */
  const since = memoised(async ([at, to]: [number | undefined, string]): Promise<Facts | undefined> => {
    const before = at === undefined ? undefined : target.timeline?.tips.findLast(({ by }) => by <= at)?.sha;
    if (!before || !(await repository.reaches(to, before))) return undefined;
    const shas = await withoutMerges(report, await repository.between(defined([before, target.base?.sha]), to));
    return factsOf(report, await changeOfCommits(report, shas.slice(0, MAX_COMMITS)), to);
  }, String);
  return {
    ofCommits,
    earlier,
    since,
    /** The branch when the report was written. Where the base has long had the work, the report's commits. */
    branch: once(async (): Promise<Facts> => {
      const change = await branchChange(report, tip);
      const then = change?.files.length ? undefined : await earlier();
      if (then) return then;
      return change ? factsOf(report, change, tip) : ofCommits([...claimedCommits(claims), ...evidence.commits]);
    }),
    /** The branch now, if it has moved since. */
    head: once(async (): Promise<Facts | undefined> => {
      const change = target.head === tip ? undefined : await branchChange(report);
      return change && factsOf(report, change, target.head ?? '');
    }),
    /** What was pushed between the request that it answers and the report. */
    sinceRequest: () => since([report.request?.at, tip]),
    /** Each commit of the branch by itself. */
    commits: once(async (): Promise<string[]> => {
      // The base may since have taken some of them.
      const base = await baseAt(report, timing.writtenAt);
      const earlier = base ? await repository.between([base], tip) : [];
      return (await withoutMerges(report, unique([...(await ownCommits(report)), ...earlier]))).slice(0, MAX_COMMITS);
    }),
    /** Whether all the work that it could mean is in the branch's change. A handoff also tells of older work. */
    isComplete: once(
      async () => !report.handoff && (target.pull !== undefined || (await branchSpan(report, tip)) !== undefined),
    ),
  };
});

/** Whether a report is a description, and so covers the whole change. Other reports may cover a part. */
export const isDescription = ({ source }: ResolvedReport): boolean =>
  source.kind === 'description' || source.kind === 'stdin';

/** A description, or a file that is given as one. */
export const isWholeReport = (report: ResolvedReport): boolean =>
  isDescription(report) || (report.source.kind === 'file' && !report.handoff);

/** Whether a name is the branch or its base, as in "Synced with `origin/main`", and so is nothing in the change. */
export const isBranchName = (text: string, { target }: Context): boolean =>
  [target.branch, target.base?.name].some((name) => `/${text}`.replace(/\/$/, '').endsWith(`/${name}`));
