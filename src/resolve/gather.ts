import { readMappedAuthors, unique } from '../git/objects.js';
import type { Survey } from '../git/survey.js';
import { claimedShas, testedCommits } from './backing.js';
import { type Draft, type Facts, onBranch, type Target } from './types.js';

/** Of a long run of commits, only the newest are read. The others count as work. */
const MOST_LISTED = 300;

/** Reads, in batches, only what these reports make matter. An ordinary report needs no tree at all. */
export async function gather(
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
