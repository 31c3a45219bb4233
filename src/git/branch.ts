import { defined, unique } from '../collections.js';
import { CheckError } from '../errors.js';
import type { Checkout } from './checkout.js';
import { listRefs } from './refs.js';
import { type CheckoutRemote, remotesFor } from './remotes.js';

/** A checkout's branch as the remote has it now. */
export interface LiveBranch {
  remote: CheckoutRemote;
  name: string;
  /** Absent where it was never pushed. */
  tip?: string;
  /** The remote's default branch, unless this is it. */
  base?: { name: string; sha: string };
  /** The remote that has the base. In a fork it is another. */
  source: CheckoutRemote;
}

const USUAL_DEFAULTS = ['main', 'master', 'trunk', 'develop', 'development', 'dev'];

export async function askRemote(
  checkout: Checkout,
  asked: { remote?: string; branch?: string; base?: string } = {},
): Promise<LiveBranch> {
  const [first, ...others] = remotesFor(checkout, asked.remote);
  const own = asked.branch?.replace(/^refs\/heads\//, '') ?? checkout.branch;
  if (!own)
    throw new CheckError(
      'HEAD is detached, so there is no branch to check against; switch to one, or name it with --branch.',
    );
  const upstream = asked.branch ? undefined : first.upstream;
  const wanted = ['HEAD', ...unique(defined([own, upstream, asked.base])).map((name) => `refs/heads/${name}`)];
  // A fork's other remotes may be out of reach, and only add to what the first one says.
  const [main, ...more] = await Promise.all([
    listRefs(checkout.git, first.address, wanted),
    ...others.map(({ address }) => listRefs(checkout.git, address, wanted).catch(() => undefined)),
  ]);
  const answers = [
    { remote: first, ...main },
    ...others.flatMap((remote, at) => (more[at] ? { remote, ...more[at] } : [])),
  ];
  const holder = answers.find(({ tips }) => tips.has(`refs/heads/${own}`));
  // A branch cut from the default branch often tracks it, and that does not make it the place for its work.
  const isRenamed =
    !holder && upstream !== undefined && upstream !== main.defaultBranch && main.tips.has(`refs/heads/${upstream}`);
  const name = isRenamed ? upstream : own;
  const { remote, tips, defaultBranch } = holder ?? { remote: first, ...main };
  // A fork's default branch lags, so the base is that of the repository which the fork is of.
  const source = answers.find((each) => each.remote.isSource && each.tips.has('HEAD')) ?? {
    remote,
    tips,
    defaultBranch,
  };
  const baseName = asked.base && source.tips.has(`refs/heads/${asked.base}`) ? asked.base : source.defaultBranch;
  const baseTip = source.tips.get(`refs/heads/${baseName}`) ?? source.tips.get('HEAD');
  const base =
    baseName && baseTip && ![baseName, defaultBranch].includes(name) ? { name: baseName, sha: baseTip } : undefined;
  return { remote, name, tip: tips.get(`refs/heads/${name}`), base, source: source.remote };
}

/** The remote's default branch, from the checkout's records where they tell, so that a hook need not wait for the network. */
export async function defaultBranchOf(checkout: Checkout): Promise<string | undefined> {
  if (!checkout.head || !checkout.config.some(([key]) => /^remote\..+\.url$/.test(key))) return undefined;
  const [{ name }] = remotesFor(checkout);
  const prefix = `refs/remotes/${name}/`;
  const known = await checkout.git.text([
    'for-each-ref',
    '--format=%(refname) %(symref)',
    ...['HEAD', ...USUAL_DEFAULTS].map((each) => prefix + each),
  ]);
  const rows = known
    .split('\n')
    .filter(Boolean)
    .map((row) => row.split(' ').map((ref) => ref.slice(prefix.length)));
  const recorded = rows.find(([ref]) => ref === 'HEAD')?.[1];
  const usual = USUAL_DEFAULTS.filter((each) => rows.some(([ref]) => ref === each));
  // A clone records it once. Where the remote has several branches that could be it, that record may be out of date.
  if (usual.length < 2 && (recorded || usual[0])) return recorded || usual[0];
  return (await listRefs(checkout.git, name, ['HEAD']).catch(() => undefined))?.defaultBranch ?? (recorded || usual[0]);
}
