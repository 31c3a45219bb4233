import { resolve } from 'node:path';
import { memoised } from '../../collections.js';
import { DEFAULT_CONFIG } from '../../config/config.js';
import { loadConfig } from '../../config/load.js';
import { defaultBranchOf } from '../../git/branch.js';
import { type Checkout, openCheckout, setting } from '../../git/checkout.js';
import type { Logger } from '../../log.js';
import { type GitCommand, gitCommandOf, operands } from '../../text/git-command.js';
import { quote } from '../../text/quote.js';
import type { Payload } from './payload.js';
import type { Reply } from './replies.js';

const CHANGES_NOTHING = /^(?:--dry-run|--help|-h|--abort|--quit|--no-commit|--ff-only|--squash)$/;

/** `gh pr checkout` leaves HEAD on a branch that the script does not name. */
const DETACH: GitCommand = { name: 'switch', args: ['--detach'], pipe: '' };

/** For each command that writes, whether these arguments make it do so. */
const WRITES: Readonly<Record<string, (command: GitCommand) => boolean>> = {
  commit: () => true,
  am: () => true,
  push: ({ args }) => !args.includes('-n'),
  'cherry-pick': ({ args }) => !args.includes('-n'),
  revert: ({ args }) => !args.includes('-n'),
  // Merging the branch's own upstream only catches up.
  merge: (command) =>
    operands(command).some((name) => !/^(?:(?:origin|upstream)\/(?:main|master|HEAD)|FETCH_HEAD|@\{u\})$/.test(name)),
};

const writes = (command: GitCommand): boolean =>
  Object.hasOwn(WRITES, command.name) && (WRITES[command.name]?.(command) ?? false);

/** The branch that HEAD is on and the one before it, as a script would leave them. */
type Position = { current?: string; previous?: string };

async function moved(command: GitCommand, { git }: Checkout, { current, previous }: Position): Promise<Position> {
  const { name, args } = command;
  const stays = { current, previous };
  if (name === 'branch')
    return args.some((arg) => /^-[mM]$/.test(arg)) && operands(command).length === 1
      ? { current: operands(command)[0], previous }
      : stays;
  const creates = args.findIndex((arg) => /^(?:-q?[bBcC]q?|--create|--orphan)$/.test(arg));
  const [target, path] =
    creates === -1 ? args.filter((arg) => arg === '-' || !arg.startsWith('-')) : [args[creates + 1]];
  if (args.includes('--detach')) return { previous: current };
  if (!target || path || args.includes('--')) return stays;
  if (target === '-')
    return { current: previous ?? (await git.attempt(['rev-parse', '--abbrev-ref', '@{-1}'])), previous: current };
  const restoresFile =
    name === 'checkout' && creates === -1 && (target === '.' || Boolean(await git.attempt(['ls-files', '--', target])));
  return restoresFile ? stays : { current: target, previous: current };
}

function pushesTo(branch: string, command: GitCommand, checkout: Checkout, current: string | undefined): boolean {
  const args = command.args.filter((_, at) => !/^(?:-o|--push-option)$/.test(command.args[at - 1] ?? ''));
  if (args.includes('--all') || args.includes('--mirror')) return true;
  const destinations = operands({ ...command, args })
    .slice(1)
    .map((refspec) => refspec.replace(/^.*:|^\+/, '').replace(/^refs\/heads\//, ''));
  if (destinations.length > 0 || args.includes('--tags'))
    return destinations.some((name) => (name === 'HEAD' || name === '@' ? current : name) === branch);
  const followsUpstream = /^(?:upstream|tracking)$/.test(setting(checkout, 'push.default') ?? '');
  return followsUpstream ? setting(checkout, `branch.${current}.merge`) === `refs/heads/${branch}` : current === branch;
}

/** Why a script would put work straight on the default branch, if it would. */
export async function objectionTo(script: string, cwd: string, log?: Logger): Promise<string | undefined> {
  if (!/\bgit\b/.test(script)) return undefined;
  const { stepsOf } = await import('./script.js');
  const steps = stepsOf(script, cwd).flatMap(({ words, directory }) => {
    const command = words.join(' ').startsWith('gh pr checkout') ? DETACH : gitCommandOf(words);
    if (!command || command.args.some((arg) => CHANGES_NOTHING.test(arg))) return [];
    return [{ command, directory: resolve(directory, command.directory ?? '.') }];
  });
  const open = memoised((directory: string) => openCheckout(directory, log).catch(() => undefined));
  const positions = new Map<string, Position>();
  for (const { command, directory } of steps.slice(0, steps.findLastIndex((step) => writes(step.command)) + 1)) {
    const matters = writes(command) || /^(?:switch|checkout|branch)$/.test(command.name);
    const checkout = matters ? await open(directory) : undefined;
    if (!checkout) continue;
    const position = positions.get(checkout.root) ?? { current: checkout.branch };
    if (!writes(command)) {
      positions.set(checkout.root, await moved(command, checkout, position));
      continue;
    }
    const branch = await defaultBranchOf(checkout);
    const isPush = command.name === 'push';
    if (!branch || !(isPush ? pushesTo(branch, command, checkout, position.current) : position.current === branch))
      continue;
    // A slip elsewhere in the config does not turn the guard off.
    if (!(await loadConfig(checkout.root).catch(() => DEFAULT_CONFIG)).guard) continue;
    return `pushproof refused a ${isPush ? 'push to' : 'commit on'} the default branch, ${quote(branch)}. Create a branch for the work, commit and push there, and open a pull request.`;
  }
  return undefined;
}

async function objectionToPosts(script: string, { cwd, client }: Payload, log: Logger): Promise<string | undefined> {
  if (!/\bgh\s[\s\S]*(?:--body|\s-[bF])/.test(script)) return undefined;
  const [{ stepsOf }, { draftsOf }] = await Promise.all([import('./script.js'), import('./posts.js')]);
  for (const draft of draftsOf(stepsOf(script, cwd))) {
    const objection = await (await import('./judge-post.js')).objectionToPost(draft, client, log);
    if (objection) return objection;
  }
  return undefined;
}

export async function onGuard(payload: Payload, log: Logger): Promise<Reply | undefined> {
  const { command, cwd } = payload;
  const objection =
    command && ((await objectionTo(command, cwd, log)) ?? (await objectionToPosts(command, payload, log)));
  return objection ? { action: 'refuse', text: objection } : undefined;
}
