import { loadConfig } from '../../check/config.js';
import { memoisedWeakly } from '../../collections.js';
import { DEFAULT_CONFIG } from '../../config/config.js';
import { defaultBranchOf } from '../../git/branch.js';
import { type Checkout, setting } from '../../git/checkout.js';
import { remotesFor } from '../../git/remotes.js';
import { quote } from '../../text/quote.js';
import { slugOf } from '../../text/slug.js';
import { type Arguments, hasOption, option, readArguments } from '../shell/arguments.js';
import { isKnown } from '../shell/unknown.js';
import type { GitStep, Worktree } from './worktrees.js';

interface Write {
  takesValue?: RegExp;
  /** The options with which it writes nothing. */
  harmless: readonly string[];
}

const PICK: Write = { takesValue: /^(?:-[mX]|--mainline|--strategy)$/, harmless: ['-n', '--no-commit'] };
const WRITES = new Map<string, Write>([
  [
    'commit',
    { takesValue: /^(?:-[mFCct]|--(?:message|file|author|date|trailer))$/, harmless: ['--short', '--porcelain'] },
  ],
  [
    'merge',
    {
      takesValue: /^(?:-[mFsX]|--(?:message|file|strategy(?:-option)?))$/,
      harmless: ['--no-commit', '--ff-only', '--squash'],
    },
  ],
  ['push', { takesValue: /^(?:-o|--(?:push-option|repo|receive-pack))$/, harmless: ['-n'] }],
  ['am', { harmless: ['--show-current-patch'] }],
  ['cherry-pick', PICK],
  ['revert', PICK],
]);
const ALWAYS_HARMLESS = ['--dry-run', '--help', '-h', '--abort', '--quit'];

const defaultBranch = memoisedWeakly(defaultBranchOf);
/** A slip elsewhere in the config does not turn the guard off. */
const isGuarded = memoisedWeakly(
  async ({ root }: Checkout) => (await loadConfig(root).catch(() => DEFAULT_CONFIG)).guard,
);

/** A remote for deploying, such as `heroku`, has no pull requests to go through. */
function isAnotherRepository(remote: string, checkout: Checkout): boolean {
  const url = setting(checkout, `remote.${remote}.url`) ?? (/[/:]/.test(remote) ? remote : undefined);
  if (!isKnown(url) || remote === 'origin') return false;
  return !remotesFor(checkout).some((known) => slugOf(known.url) === slugOf(url));
}

function pushesTo(branch: string, given: Arguments, { checkout, branch: current }: Worktree): boolean {
  const [remote = option(given, '--repo'), ...refspecs] = [...given.operands, ...(given.rest ?? [])];
  if (remote !== undefined && isAnotherRepository(remote, checkout)) return false;
  if (hasOption(given, '--all', '--branches', '--mirror')) return true;
  const followsUpstream = /^(?:upstream|tracking)$/.test(setting(checkout, 'push.default') ?? '');
  const upstreamOf = (name: string): string => (followsUpstream && setting(checkout, `branch.${name}.merge`)) || name;
  const reaches = (refspec: string): boolean => {
    const [source = '', named] = refspec.replace(/^\+/, '').split(':');
    const destination = named ?? (/^(?:HEAD|@)$/.test(source) ? current : upstreamOf(source));
    return refspec === ':' || [branch, '*'].includes(destination.replace(/^(?:refs\/)?heads\//, ''));
  };
  if (refspecs.length > 0 || hasOption(given, '--tags')) return refspecs.some(reaches);
  const key = `remote.${remote ?? remotesFor(checkout)[0].name}.push`;
  const configured = checkout.config.flatMap(([name, value]) => (name === key ? value : []));
  return (configured.length > 0 ? configured : [current]).some(reaches);
}

/** Merging the branch's own upstream only catches up. */
const onlyCatchesUp = (branch: string, { operands }: Arguments): boolean =>
  operands.every(
    (name) =>
      /^(?:FETCH_HEAD|\S*@\{u(?:pstream)?\})$/.test(name) ||
      [branch, 'HEAD', ''].includes(name.replace(/^(?:origin|upstream)(?:\/|$)/, '')),
  );

/** Why a command would put work straight on the default branch, if it would. */
export async function objectionToWrite({ name, args, worktree }: GitStep): Promise<string | undefined> {
  const write = WRITES.get(name);
  if (!write) return undefined;
  const given = readArguments(args, write.takesValue);
  if (hasOption(given, ...write.harmless, ...ALWAYS_HARMLESS)) return undefined;
  const branch = await defaultBranch(worktree.checkout);
  if (!branch) return undefined;
  const isPush = name === 'push';
  const isDirect = isPush
    ? pushesTo(branch, given, worktree)
    : worktree.branch === branch && !(name === 'merge' && onlyCatchesUp(branch, given));
  if (!isDirect || !(await isGuarded(worktree.checkout))) return undefined;
  return `pushproof refused a ${isPush ? 'push to' : 'commit on'} the default branch, ${quote(branch)}. Create a branch for the work, commit and push there, and open a pull request.`;
}
