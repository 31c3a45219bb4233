import { mapAll, unique } from '../../collections.js';
import { askRemote, type LiveBranch } from '../../git/branch.js';
import { type Checkout, setting } from '../../git/checkout.js';
import { listRefs } from '../../git/refs.js';
import type { Draft } from './posts.js';

const MAX_OTHER_BASES = 3;

/** The branch of the pull request that a post is for, and whether git could tell. */
export async function branchOfPost(draft: Draft): Promise<{ live: LiveBranch; isSure: boolean }> {
  const { checkout, number, body, mayBeForAnother } = draft;
  const ask = (branch: string | undefined): Promise<LiveBranch> => {
    const configured = draft.hasDefaultBase
      ? setting(checkout, `branch.${branch ?? checkout.branch}.gh-merge-base`)
      : undefined;
    return askRemote(checkout, { branch, base: draft.base ?? configured });
  };
  const own = await ask(draft.branch);
  if (!mayBeForAnother) return { live: own, isSure: true };
  const pullRef = `refs/pull/${number}/head`;
  const [{ tips }, pulls] = await Promise.all([
    listRefs(checkout.git, own.remote.address, ['refs/heads/*']),
    number === undefined ? undefined : listRefs(checkout.git, own.source.address, [pullRef]),
  ]);
  const head = pulls?.tips.get(pullRef);
  // Without that ref, the proof in the body names the branch.
  const proved = new Set(body.match(/refs\/heads\/[^\s'"`]+/g));
  const names = [...tips]
    .filter(([ref, tip]) => (head ? tip === head : proved.has(ref)))
    .map(([ref]) => ref.slice('refs/heads/'.length));
  const [other] = names.includes(own.name) ? [] : names;
  return { live: other ? await ask(other) : own, isSure: head !== undefined && names.length > 0 };
}

/** Git does not know a pull request's base. These are the branches that this one is stacked on, newest first. */
export async function otherBases(checkout: Checkout, live: LiveBranch): Promise<LiveBranch[]> {
  const { git } = checkout;
  if (!live.tip || !live.base) return [];
  const commits = await git.attempt([
    'rev-list',
    '--first-parent',
    '--ignore-missing',
    live.tip,
    '--not',
    live.base.sha,
    '--',
  ]);
  const first = commits?.split('\n').at(-1);
  if (!first) return [];
  const refs = await git.attempt([
    'for-each-ref',
    `--contains=${first}`,
    `--no-contains=${live.tip}`,
    '--sort=-committerdate',
    '--format=%(refname)',
    'refs/heads',
    'refs/remotes',
  ]);
  const names = unique((refs ?? '').split('\n').map((ref) => ref.replace(/^refs\/(?:heads|remotes\/[^/]+)\//, '')));
  const others = names.filter((name) => !['', 'HEAD', live.name, live.base?.name].includes(name));
  return mapAll(others.slice(0, MAX_OTHER_BASES), async (name) => {
    const { base } = await askRemote(checkout, { branch: live.name, base: name });
    return base?.name === name ? { ...live, base } : undefined;
  });
}
