import { resolve } from 'node:path';
import { loadConfig } from '../../config/load.js';
import { defaultBranchOf } from '../../git/branch.js';
import { type Checkout, openCheckout, setting } from '../../git/checkout.js';
import { quote } from '../../text/quote.js';
import { type GitCommand, gitCommandOf, operands, splitCommands } from '../../text/shell.js';
import type { Payload } from './payload.js';
import type { Reply } from './replies.js';

const COMMITS = /^(?:commit|cherry-pick|revert|am)$/;
const CHANGES_NOTHING = /^(?:--dry-run|--help|-h|--abort|--quit|--no-commit)$/;
const HERE_DOCUMENT = /<<-? ?(['"]?)(\w+)\1([^\n]*)\n[\s\S]*?\n\s*\2\b/g;
const SHELL = /(?:^|\/)(?:ba|z|da)?sh$/;

interface Step {
  command: GitCommand;
  directory: string;
}

/** The git commands of a script, each with the folder that it would run in. */
function stepsOf(script: string, cwd: string): Step[] {
  let directory = cwd;
  return splitCommands(script.replace(HERE_DOCUMENT, '$3')).flatMap((words): Step[] => {
    if (words[0] === 'cd' && words[1]) directory = resolve(directory, words[1]);
    if (SHELL.test(words[0] ?? '') && /^-\w*c$/.test(words[1] ?? '')) return stepsOf(words[2] ?? '', directory);
    return [words, ...(words.includes('|') ? [words.slice(words.lastIndexOf('|') + 1)] : [])].flatMap((each) => {
      const command = gitCommandOf(each);
      return command ? [{ command, directory: resolve(directory, command.directory ?? '.') }] : [];
    });
  });
}

/** The branch that `git switch` or `git checkout` would leave HEAD on. Null is a detached HEAD. */
async function branchAfter({ args }: GitCommand, { git }: Checkout): Promise<string | null | undefined> {
  const creates = args.findIndex((arg) => /^(?:-q?[bBcC]q?|--create|--orphan)$/.test(arg));
  if (creates !== -1) return args[creates + 1];
  if (args.includes('--detach')) return null;
  const [name, path] = args.filter((arg) => arg === '-' || !arg.startsWith('-'));
  if (!name || path || args.includes('--')) return undefined;
  if (name === '-') return git.attempt(['rev-parse', '--abbrev-ref', '@{-1}']);
  return (await git.attempt(['for-each-ref', '--count=1', `refs/heads/${name}`, `refs/remotes/*/${name}`]))
    ? name
    : undefined;
}

function pushedBranches(
  command: GitCommand,
  checkout: Checkout,
  current: string | undefined,
  defaultBranch: string,
): (string | undefined)[] {
  const args = command.args.filter((_, at) => !/^(?:-o|--push-option)$/.test(command.args[at - 1] ?? ''));
  if (args.includes('-n')) return [];
  if (args.includes('--all') || args.includes('--mirror')) return [defaultBranch];
  const refspecs = operands({ ...command, args }).slice(1);
  const destinations = refspecs.map((refspec) =>
    refspec
      .replace(/^\+/, '')
      .split(':')
      .at(-1)
      ?.replace(/^refs\/heads\//, ''),
  );
  if (refspecs.length > 0 || args.includes('--tags'))
    return destinations.map((name) => (name === 'HEAD' || name === '@' ? current : name));
  const followsUpstream = /^(?:upstream|tracking)$/.test(setting(checkout, 'push.default') ?? '');
  return [followsUpstream ? setting(checkout, `branch.${current}.merge`)?.replace(/^refs\/heads\//, '') : current];
}

/** Why a script would put work straight on the default branch, if it would. */
export async function objectionTo(script: string, cwd: string): Promise<string | undefined> {
  const steps = stepsOf(script, cwd).filter(({ command }) => !command.args.some((arg) => CHANGES_NOTHING.test(arg)));
  const writes = ({ command }: Step): boolean => COMMITS.test(command.name) || command.name === 'push';
  const switched = new Map<string, string | undefined>();
  for (const step of steps.slice(0, steps.findLastIndex(writes) + 1)) {
    const { command } = step;
    const checkout =
      writes(step) || /^(?:switch|checkout)$/.test(command.name)
        ? await openCheckout(step.directory).catch(() => undefined)
        : undefined;
    if (!checkout) continue;
    if (!writes(step)) {
      const branch = await branchAfter(command, checkout);
      if (branch !== undefined) switched.set(checkout.root, branch ?? undefined);
      continue;
    }
    const current = switched.has(checkout.root) ? switched.get(checkout.root) : checkout.branch;
    const defaultBranch = await defaultBranchOf(checkout);
    const targets =
      defaultBranch && command.name === 'push' ? pushedBranches(command, checkout, current, defaultBranch) : [current];
    if (!defaultBranch || !targets.includes(defaultBranch) || !(await loadConfig(checkout.root)).guard) continue;
    const deed = command.name === 'push' ? 'push to' : 'commit on';
    return `pushproof refused a ${deed} the default branch, ${quote(defaultBranch)}. Work on a branch and open a pull request: \`git switch -c BRANCH\`, then \`git push -u origin HEAD\`.`;
  }
  return undefined;
}

export async function onGuard({ command, cwd }: Payload): Promise<Reply | undefined> {
  const objection = command && (await objectionTo(command, cwd));
  return objection ? { wish: 'refuse', text: objection } : undefined;
}
