import { filterAll, mapAll } from '../../collections.js';
import type { LiveBranch } from '../../git/branch.js';
import type { Checkout } from '../../git/checkout.js';
import { Mirror } from '../../git/mirror.js';
import { GitRepository } from '../../git/repository.js';
import type { Commit } from '../../repository/repository.js';

/** With no base to compare with, the work is the commits since the last handoff, among this many. */
const MAX_WITHOUT_BASE = 30;
const MAX_EXAMINED = 200;

/** The branch's commits that change more than handoffs, newest first. */
export async function workOnBranch(
  checkout: Checkout,
  branch: LiveBranch & { tip: string },
  isHandoff: (path: string) => boolean,
): Promise<Commit[]> {
  const { tip, base } = branch;
  const mirror = Mirror.ofCheckout(checkout, branch);
  try {
    const repository = await GitRepository.open(mirror, base ? [tip, base.sha] : [tip]);
    const all = base ? await repository.between([base.sha], tip) : await recentCommits(repository, tip);
    const shas = await filterAll(all, async (sha) => (await repository.parents(sha)).length < 2);
    const commits = await mapAll(shas, async (sha, at) => {
      const [commit, changes] = await Promise.all([
        repository.commit(sha),
        at < MAX_EXAMINED ? repository.changes(sha) : undefined,
      ]);
      const paths = changes?.map(({ path }) => path);
      return (
        commit && { commit, isWork: paths?.some((path) => !isHandoff(path)) ?? true, handsOff: paths?.some(isHandoff) }
      );
    });
    const firstWork = commits.findIndex(({ isWork }) => isWork);
    const lastHandoff = base ? -1 : commits.findIndex(({ handsOff }, at) => at > firstWork && handsOff);
    return commits
      .slice(0, lastHandoff === -1 ? undefined : lastHandoff)
      .filter(({ isWork }) => isWork)
      .map(({ commit }) => commit);
  } finally {
    await mirror.dispose();
  }
}

async function recentCommits(repository: GitRepository, tip: string): Promise<string[]> {
  let oldest: string | undefined = tip;
  for (let step = 0; oldest && step < MAX_WITHOUT_BASE; step++) [oldest] = await repository.parents(oldest);
  return (await repository.between(oldest ? [oldest] : [], tip)).slice(0, MAX_WITHOUT_BASE);
}
