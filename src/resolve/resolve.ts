import { readMappedAuthors, unique } from '../git/objects.js';
import type { Survey } from '../git/survey.js';
import { backClaims, claimedCommits, testedCommits } from './backing.js';
import { locateCitations } from './citations.js';
import { locate } from './locate.js';
import { weigh } from './testimony.js';
import { STALE_BASE_COMMITS, timeReport } from './timing.js';
import { type Case, type Facts, onBranch, type Submission, type Target } from './types.js';

/** Of a long run of commits, only the newest are read. The others count as work. */
const MOST_LISTED = 300;

type Draft = Omit<Case, 'facts'>;

export function ownCommits(survey: Survey, { head, base }: Target): Promise<string[]> {
  return survey.decide(() => (head && base ? survey.history.between([base.sha], head) : []));
}

/** Gives each citation its state and each report its time, and gathers in batches the facts that the rules read. */
export async function resolve(
  survey: Survey,
  target: Target,
  submissions: readonly Submission[],
  hashPerClaim: boolean,
): Promise<Case[]> {
  const own = await ownCommits(survey, target);
  const located = await locate(
    survey,
    target,
    own,
    submissions.flatMap(({ report }) => report.citations),
  );
  if ([...located.values()].some(({ state }) => state === 'unserved')) await survey.loadCommits(own);
  const ownDetails = own.flatMap((sha) => survey.commits.get(sha) ?? []);
  const drafts = await survey.decide(() =>
    submissions.map((submission): Draft => {
      const { history } = survey;
      const locations = locateCitations(submission.report, located, target, ownDetails);
      const claims = backClaims(submission.report.claims, locations, hashPerClaim);
      const testimony = weigh(submission.report.evidence, locations, history, target);
      const timing = timeReport(submission.moment, {
        target,
        history,
        locations,
        testimony,
        claimed: claimedCommits(claims),
      });
      return { ...submission, locations, claims, testimony, timing, baseThen: target.base?.sha };
    }),
  );
  await rewindBase(survey, target, drafts);
  const facts = await gather(survey, target, own, drafts);
  return drafts.map((draft) => ({ ...draft, facts }));
}

const claimedShas = (draft: Draft, claims = draft.claims): string[] =>
  claimedCommits(claims).flatMap((citation) => {
    const location = draft.locations.get(citation);
    return [onBranch(location), location?.state === 'local-only' ? undefined : location?.sha].filter(
      (sha) => sha !== undefined,
    );
  });

/** Today's base is used unless it would raise a warning; only then is its past worth a request. */
async function rewindBase(survey: Survey, { base, forge }: Target, drafts: readonly Draft[]): Promise<void> {
  if (!base || !forge) return;
  const affected = await survey.decide(() =>
    drafts.filter((draft) => {
      const tip = draft.testimony.tip && draft.locations.get(draft.testimony.tip)?.sha;
      const isBehind = tip !== undefined && survey.history.between([tip], base.sha).length >= STALE_BASE_COMMITS;
      return (
        draft.timing.writtenAt !== undefined &&
        (isBehind || claimedShas(draft).some((sha) => survey.history.reaches(base.sha, sha)))
      );
    }),
  );
  if (affected.length === 0) return;
  const timeline = await forge.baseTimeline(Math.min(...affected.map(({ timing }) => timing.writtenAt ?? 0)));
  await survey.decide(() => {
    for (const draft of affected) {
      const then = timeline?.at(draft.timing.writtenAt ?? 0)?.sha;
      draft.baseThen = then && survey.history.reaches(base.sha, then) ? then : base.sha;
    }
  });
}

async function gather(
  survey: Survey,
  target: Target,
  own: readonly string[],
  drafts: readonly Draft[],
): Promise<Facts> {
  const { forge, local: _local, ...known } = target;
  const { head, base } = target;
  const claimed = unique(drafts.flatMap((draft) => claimedShas(draft)));
  const { parents, sinceHandoffs } = await survey.decide(() => ({
    parents: claimed.flatMap((sha) => survey.history.parentsOf(sha).slice(0, 1)),
    sinceHandoffs: drafts.flatMap(({ moment }) =>
      moment.kind === 'committed' && head ? survey.history.between([moment.commit], head).slice(0, MOST_LISTED) : [],
    ),
  }));
  const lacking = (list: readonly Draft[]): string[] =>
    list.flatMap(({ timing }) => timing.stale?.lacking.slice(0, MOST_LISTED) ?? []);
  const cited = drafts.flatMap(({ locations }) =>
    [...locations.values()].flatMap((each) => [each.sha, onBranch(each)]),
  );
  await survey.loadCommits(
    [...cited, ...parents, ...own, ...lacking(drafts), ...sinceHandoffs].filter(
      (sha): sha is string => sha !== undefined && survey.history.has(sha),
    ),
  );

  const handoffs = drafts.filter(({ source }) => source.kind === 'file');
  const withPaths = drafts.flatMap((draft) =>
    claimedShas(
      draft,
      draft.claims.filter(({ claim }) => claim.paths.length > 0),
    ),
  );
  const namesChanges = drafts.some(({ claims }) =>
    claims.some(({ claim }) => claim.kind === 'work' && claim.paths.length > 0),
  );
  await survey.loadChanges([
    ...withPaths,
    ...(namesChanges ? own : handoffs.length > 0 ? own.slice(0, MOST_LISTED) : []),
    ...lacking(handoffs),
    ...sinceHandoffs,
  ]);

  const namesAbsences = drafts.filter(({ claims }) =>
    claims.some(({ claim }) => claim.kind === 'absence' && claim.paths.length > 0),
  );
  const trees = unique([
    ...(namesChanges && !base ? drafts.map(({ timing }) => timing.tipThen) : []),
    ...namesAbsences.map(({ timing }) => timing.tipThen),
  ]).filter((sha) => sha !== undefined);
  const files = new Map<string, string[]>();
  for (const sha of trees) files.set(sha, [...(await survey.files(sha)).keys()]);

  const tested = unique(
    drafts.flatMap((draft) =>
      draft.claims.filter(({ claim }) => claim.saysTestsPass).flatMap((backed) => testedCommits(draft, backed)),
    ),
  );
  const failedChecks = forge && tested.length > 0 ? await forge.failedChecks(tested) : new Map();
  return {
    ...known,
    history: survey.history,
    own,
    commits: survey.commits,
    changes: survey.changes,
    files,
    failedChecks,
    mappedAuthors: await mappedAuthors(survey, head, drafts),
  };
}

/** `git log` shows authors through `.mailmap`, which is read only where a log's author is not the commit's own. */
async function mappedAuthors(
  survey: Survey,
  head: string | undefined,
  drafts: readonly Draft[],
): Promise<Facts['mappedAuthors']> {
  const differing = drafts.flatMap(({ report, locations }) =>
    report.evidence.flatMap((log) =>
      (log.kind === 'log' ? log.entries : []).flatMap((entry) => {
        const commit = survey.commits.get(locations.get(entry.commit)?.sha ?? '');
        const isMapped = log.kind === 'log' && /%a[NE]/.test(log.format ?? '');
        return commit && (isMapped || (entry.author && entry.author !== `${commit.author} <${commit.email}>`))
          ? [commit.sha]
          : [];
      }),
    ),
  );
  return head ? readMappedAuthors(survey.mirror.git, unique(differing), head) : new Map();
}
