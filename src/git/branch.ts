import { CheckError } from '../errors.js';
import { type Checkout, type CheckoutRemote, chooseRemote } from './checkout.js';
import { listRefs } from './refs.js';

/** A checkout's branch as the remote has it now. */
export interface LiveBranch {
  remote: CheckoutRemote;
  name: string;
  /** Absent where it was never pushed. */
  tip?: string;
  /** The remote's default branch, unless this is it. */
  base?: { name: string; sha: string };
}

export async function askRemote(
  checkout: Checkout,
  asked: { remote?: string; branch?: string } = {},
): Promise<LiveBranch> {
  const remote = chooseRemote(checkout, asked.remote);
  const own = asked.branch?.replace(/^refs\/heads\//, '') ?? checkout.branch;
  if (!own)
    throw new CheckError(
      'HEAD is detached, so there is no branch to check against; switch to one, or name it with --branch.',
    );
  const upstream = asked.branch ? undefined : remote.upstream;
  const { tips, defaultBranch } = await listRefs(checkout.git, remote.name, [
    'HEAD',
    ...[own, upstream ?? own].map((name) => `refs/heads/${name}`),
  ]);
  // A branch cut from the default branch often tracks it, and that does not make it the place for its work.
  const isRenamed =
    upstream !== undefined &&
    upstream !== defaultBranch &&
    !tips.has(`refs/heads/${own}`) &&
    tips.has(`refs/heads/${upstream}`);
  const name = isRenamed ? upstream : own;
  const baseTip = tips.get('HEAD');
  const base = defaultBranch && baseTip && defaultBranch !== name ? { name: defaultBranch, sha: baseTip } : undefined;
  return { remote, name, tip: tips.get(`refs/heads/${name}`), base };
}

/** The remote's default branch, from the checkout's records where they tell, so that a hook need not wait for the network. */
export async function defaultBranchOf(checkout: Checkout): Promise<string | undefined> {
  if (!checkout.head || !checkout.config.some(([key]) => /^remote\..+\.url$/.test(key))) return undefined;
  const { name } = chooseRemote(checkout);
  const prefix = `refs/remotes/${name}/`;
  const known = await checkout.git.text([
    'for-each-ref',
    '--format=%(if)%(symref)%(then)%(symref)%(else)%(refname)%(end)',
    ...['HEAD', 'main', 'master'].map((each) => prefix + each),
  ]);
  const recorded = known.split('\n')[0]?.slice(prefix.length);
  return recorded || (await listRefs(checkout.git, name, ['HEAD']).catch(() => undefined))?.defaultBranch;
}
