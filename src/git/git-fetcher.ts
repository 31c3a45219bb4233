import { unique } from '../collections.js';
import type { CheckError } from '../errors.js';
import type { Fetcher } from './fetcher.js';
import { MAX_UNSERVED, remoteChanged } from './fetcher.js';
import { presentCommits, readSizes } from './objects.js';
import { overNetwork, unreachable } from './refs.js';
import type { Git, GitConfig, GitOutput } from './run.js';
import { causeOf } from './run.js';
import { shallowCommits } from './scratch.js';

const FETCH = [
  'fetch',
  '--progress',
  '--no-tags',
  '--no-write-fetch-head',
  '--recurse-submodules=no',
  '--no-auto-maintenance',
  '--stdin',
];
/** Only a fetch knows that the scratch repository is partial. So no read can download anything behind our back. */
const PARTIAL_CLONE: GitConfig = [
  ['remote.origin.promisor', 'true'],
  ['remote.origin.partialCloneFilter', 'blob:none'],
];
const NOT_SERVED =
  /not our ref|unadvertised object|no such remote ref|couldn't find remote ref|did not send all necessary|bad revision/;

const fetch = (
  git: Git,
  flags: readonly string[],
  ids: readonly string[],
  config: GitConfig = [],
): Promise<GitOutput> =>
  overNetwork(git, [...FETCH, ...flags, 'origin'], { input: ids, config: [...PARTIAL_CLONE, ...config] });

const failure = (output: GitOutput): CheckError =>
  NOT_SERVED.test(output.stderr) ? remoteChanged(causeOf(output)) : unreachable(output);

/** Fetches what a checkout lacks with `git fetch`, which knows its transports and its credentials. */
export const GIT_FETCHER: Fetcher = {
  isQuick: false,

  async commits(git, tips, optional, depth = 2 ** 31 - 1) {
    // On top of a whole clone, a depth would only cut history that is already here.
    const flags = ['--filter=tree:0', ...(shallowCommits(git.directory).size > 0 ? [`--depth=${depth}`] : [])];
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
  },

  async objects(git, ids) {
    const lent = await readSizes(git, ids);
    const lacking = ids.filter((id) => !lent.has(id));
    if (lacking.length === 0) return;
    const output = await fetch(git, ['--filter=blob:none'], lacking, [['fetch.negotiationAlgorithm', 'noop']]);
    if (output.code !== 0) throw unreachable(output);
  },
};
