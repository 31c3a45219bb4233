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

const failure = (output: GitOutput): CheckError =>
  NOT_SERVED.test(output.stderr) ? remoteChanged(causeOf(output)) : unreachable(output);

/** Fetches what a checkout lacks with `git fetch`, which knows its transports and its credentials. A fork's base comes from its `source`. */
export const gitFetcher = (source?: { url: string; tip: string }): Fetcher => ({
  isQuick: false,

  async commits(git, wanted, others, depth = 2 ** 31 - 1) {
    const [tips = [], optional = []] = [wanted, others].map((shas) => shas.filter((sha) => sha !== source?.tip));
    // On top of a whole clone, a depth would only cut history that is already here.
    const flags = ['--filter=tree:0', ...(shallowCommits(git.directory).size > 0 ? [`--depth=${depth}`] : [])];
    const base = source && (await fetch(git, flags, [source.tip], [['remote.source.url', source.url]], 'source'));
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
  },

  async objects(git, ids) {
    const lent = await readSizes(git, ids);
    const lacking = ids.filter((id) => !lent.has(id));
    if (lacking.length === 0) return;
    const config: GitConfig = [
      ['fetch.negotiationAlgorithm', 'noop'],
      ['remote.source.url', source?.url ?? ''],
    ];
    const from = (remote: string): Promise<GitOutput> => fetch(git, ['--filter=blob:none'], lacking, config, remote);
    const output = await from('origin');
    if (output.code !== 0 && (!source || (await from('source')).code !== 0)) throw unreachable(output);
  },
});
