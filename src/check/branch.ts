import { defined } from '../collections.js';
import type { LiveBranch } from '../git/branch.js';
import { type Checkout, trackedTips } from '../git/checkout.js';
import { Mirror, type MirrorOptions } from '../git/mirror.js';
import { presentCommits } from '../git/objects.js';
import { addressOf } from '../git/remotes.js';
import { GitRepository } from '../git/repository.js';
import type { SearchContext } from '../history/locate.js';
import type { Target } from '../history/types.js';
import { CommitGraph } from '../repository/graph.js';
import { slugOf } from '../text/slug.js';

/** Opens the remote's branch, runs `work` on it, and then deletes what was fetched. */
export async function withBranch<T>(
  checkout: Checkout,
  branch: LiveBranch,
  { isHandoffPath, onFetch }: Pick<Target, 'isHandoffPath'> & Pick<MirrorOptions, 'onFetch'>,
  work: (context: SearchContext) => Promise<T>,
): Promise<T> {
  const target = targetOf(checkout, branch, isHandoffPath);
  const mirror = Mirror.ofCheckout(checkout, branch, onFetch);
  try {
    return await work({
      target,
      repository: await GitRepository.open(mirror, defined([target.head, target.base?.sha])),
    });
  } finally {
    await mirror.dispose();
  }
}

function targetOf(
  checkout: Checkout,
  { remote, name, tip, base }: LiveBranch,
  isHandoffPath: Target['isHandoffPath'],
): Target {
  const urls = [remote.url, ...checkout.config.filter(([key]) => /^remote\..+\.url$/.test(key)).map(([, url]) => url)];
  return {
    branch: name,
    remoteName: addressOf(remote),
    isDefaultBranch: !base,
    head: tip,
    base,
    slugs: urls.map(slugOf),
    formerTips: [],
    isHandoffPath,
    checkout: {
      trackedTips: () => trackedTips(checkout, remote.name, name),
      async find(digits) {
        const found = new CommitGraph(await presentCommits(checkout.git, digits));
        return new Map(digits.flatMap((each) => found.find(each).map((sha) => [each, sha] as const)));
      },
    },
  };
}
