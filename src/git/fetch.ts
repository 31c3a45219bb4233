import { unique } from '../collections.js';
import { CheckError } from '../errors.js';
import { presentCommits, readSizes } from './objects.js';
import { overNetwork, unreachable } from './refs.js';
import { causeOf, type Git, type GitConfig, type GitOutput } from './run.js';

const FETCH = [
  'fetch',
  '--progress',
  '--no-tags',
  '--no-write-fetch-head',
  '--recurse-submodules=no',
  '--no-auto-maintenance',
  '--stdin',
];
/** The partial-clone config. Only fetches get it, so that no read can trigger a lazy download. */
const partialClone = (remote: string): GitConfig => [
  [`remote.${remote}.promisor`, 'true'],
  [`remote.${remote}.partialCloneFilter`, 'blob:none'],
];
const NOT_SERVED =
  /not our ref|unadvertised object|no such remote ref|couldn't find remote ref|did not send all necessary|bad revision/;

const fetch = (
  git: Git,
  flags: readonly string[],
  ids: readonly string[],
  config: GitConfig = [],
  remote = 'origin',
): Promise<GitOutput> =>
  overNetwork(git, [...FETCH, ...flags, remote], { input: ids, config: [...partialClone(remote), ...config] });

/** A remote that has discarded many tips is asked for no more of them than this. */
const MAX_UNSERVED = 40;

const failure = (output: GitOutput): CheckError =>
  NOT_SERVED.test(output.stderr)
    ? new CheckError(`The remote changed while it was being read (${causeOf(output)}); run again.`)
    : unreachable(output);

/** The repository that a fork is of, and the tip of the base there. */
export interface Upstream {
  url: string;
  tip: string;
}

export interface CommitRequest {
  tips: readonly string[];
  /** Tips that the remote may no longer serve. */
  optional: readonly string[];
  /** Absent on top of a whole clone, where a depth would only cut history that is already here. */
  depth?: number;
  /** The objects that are here may lack their parents, so the remote is told of none. */
  isAfresh?: boolean;
}

/** Fetches commits without their trees. Returns the optional tips that the remote would not give. */
export async function fetchCommits(git: Git, request: CommitRequest, upstream?: Upstream): Promise<string[]> {
  const [tips = [], optional = []] = [request.tips, request.optional].map((shas) =>
    shas.filter((sha) => sha !== upstream?.tip),
  );
  const flags = [
    '--filter=tree:0',
    request.depth && `--depth=${request.depth}`,
    request.isAfresh && '--refetch',
  ].filter((flag) => typeof flag === 'string');
  const base = upstream && (await fetch(git, flags, [upstream.tip], [['remote.source.url', upstream.url]], 'source'));
  if (base && base.code !== 0) throw failure(base);
  if (tips.length + optional.length === 0) return [];
  const all = await fetch(git, flags, unique([...tips, ...optional]));
  if (all.code === 0) return [];
  if (optional.length === 0 || !NOT_SERVED.test(all.stderr)) throw failure(all);
  const required = await fetch(git, flags, tips);
  if (required.code !== 0) throw failure(required);
  const absent = async (): Promise<string[]> => {
    const present = new Set(await presentCommits(git, optional));
    return optional.filter((sha) => !present.has(sha));
  };
  for (const sha of (await absent()).slice(-MAX_UNSERVED).reverse()) {
    const one = await fetch(git, flags, [sha]);
    if (one.code !== 0 && !NOT_SERVED.test(one.stderr)) throw unreachable(one);
  }
  return absent();
}

/** Fetches blobs, and trees with every tree below them. */
export async function fetchObjects(git: Git, ids: readonly string[], upstream?: Upstream, skipped = 0): Promise<void> {
  const present = await readSizes(git, ids);
  const lacking = ids.filter((id) => !present.has(id));
  if (lacking.length === 0) return;
  const config: GitConfig = [
    ['fetch.negotiationAlgorithm', 'noop'],
    ['remote.source.url', upstream?.url ?? ''],
  ];
  const from = (remote: string): Promise<GitOutput> => fetch(git, ['--filter=blob:none'], lacking, config, remote);
  const output = await from('origin');
  if (output.code === 0 || (upstream && (await from('source')).code === 0)) return;
  // One object that the remote lacks must not keep back the others. Whoever needs it will find it missing.
  const refused = lacking.find((id) => output.stderr.includes(`not our ref ${id}`));
  if (!refused || skipped >= MAX_UNSERVED) throw unreachable(output);
  await fetchObjects(
    git,
    lacking.filter((id) => id !== refused),
    upstream,
    skipped + 1,
  );
}
