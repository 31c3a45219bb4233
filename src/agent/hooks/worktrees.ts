import { existsSync } from 'node:fs';
import { basename, dirname, resolve } from 'node:path';
import { memoised } from '../../collections.js';
import { type Checkout, openCheckout, setting } from '../../git/checkout.js';
import { rootOf } from '../../git/folders.js';
import type { Logger } from '../../log.js';
import { type GitCommand, gitCommandOf, workTreeOf } from '../../text/git-command.js';
import { programOf } from '../../text/shell.js';
import { hasOption, option, readArguments } from '../shell/arguments.js';
import type { Exit, Step } from '../shell/step.js';
import type { Store } from '../shell/store.js';
import { isKnown, unknown } from '../shell/unknown.js';

/** A work tree as a script would have left it. */
export interface Worktree {
  /** Its own, or that of the work tree that the script added it from. */
  checkout: Checkout;
  root: string;
  /** Empty where HEAD is detached. It may be unknown. */
  branch: string;
}

export interface GitStep extends Pick<GitCommand, 'name' | 'args'> {
  directory: string;
  worktree: Worktree;
}

const PRINTS_BRANCH =
  /^(?:branch --show-current|rev-parse --abbrev-ref (?:HEAD|@)|symbolic-ref (?:-q |--quiet )?--short (?:-q )?HEAD)$/;
/** Other tools that leave HEAD on a branch which is not followed here. */
const SWITCHES =
  /^(?:gh (?:pr checkout|co|issue develop)|(?:hub|glab) (?:pr|mr) checkout|gt (?:create|c|checkout|co|up|down|top)|git (?:flow|town|hack|bisect))(?: |$)/;
const NAMES_NEW_BRANCH = ['-b', '-B', '-c', '-C', '--create', '--force-create', '--orphan'];
const CHECKOUT_VALUES = /^(?:-[bBcC]|--(?:create|force-create|orphan|reason|conflict))$/;

/** Follows which repository each step of a script is in, and which branch that has checked out. */
export class Worktrees {
  private readonly open = memoised((root: string) => openCheckout(root, this.log).catch(() => undefined));
  private readonly branchesOf = memoised(async ({ git }: Checkout) => {
    const refs = await git.text(['for-each-ref', '--format=%(refname)', 'refs/heads', 'refs/remotes']);
    return new Set(refs.split('\n').map((ref) => ref.replace(/^refs\/(?:heads|remotes\/[^/]+)\//, '')));
  });

  constructor(
    private readonly start: string,
    private readonly log?: Logger,
  ) {}

  /** Nothing for a repository that the script makes itself. */
  async at(directory: string, disk: Store): Promise<Worktree | undefined> {
    // A folder that only the shell knows is most often a work tree of this repository, but it may be on any branch.
    if (!isKnown(directory)) return this.worktree(rootOf(this.start), directory, disk);
    const root = existsSync(directory) || disk.get(`folder ${directory}`) ? rootOf(directory) : undefined;
    for (let folder = directory; ; folder = dirname(folder)) {
      const source = disk.get(`added ${folder}`);
      if (source !== undefined) return this.worktree(source, folder, disk);
      if (folder === root) return this.worktree(root, root, disk);
      if (folder === dirname(folder)) return undefined;
    }
  }

  /** The step as a git command, with the checkout's aliases undone. */
  async gitStepOf({ words, directory: start, disk, variable }: Step): Promise<GitStep | undefined> {
    const command = gitCommandOf(words);
    if (!command) return undefined;
    const gitDirectory = variable('GIT_DIR');
    const directory = resolve(start, command.directory ?? (gitDirectory ? workTreeOf(gitDirectory) : '.'));
    if (command.name === 'init' || command.name === 'clone') {
      const path = readArguments(command.args, /^(?:-b|--initial-branch|--template)$/).operands.at(-1) ?? '.';
      const root = resolve(directory, path);
      if (!isKnown(root) || rootOf(root) !== root) disk.set(`added ${root}`, '');
    }
    const worktree = await this.at(directory, disk);
    if (!worktree) return undefined;
    const alias = setting(worktree.checkout, `alias.${command.name}`)?.trim().split(/\s+/);
    const [name = '', ...args] = [...(alias ?? [command.name]), ...command.args];
    return { name, args, directory, worktree };
  }

  /** Notes where the step leaves HEAD, and tells what it prints of that. */
  async follow({ words, directory, disk }: Step, git: GitStep | undefined): Promise<Exit | undefined> {
    if (SWITCHES.test([programOf(words[0]), ...words.slice(1, 3)].join(' '))) {
      const worktree = await this.at(directory, disk);
      return worktree && move(worktree, unknown(), disk);
    }
    if (!git) return undefined;
    const { name, args, worktree } = git;
    const line = [name, ...args].join(' ');
    if (line === 'rev-parse --show-toplevel') return { output: `${worktree.root}\n` };
    if (PRINTS_BRANCH.test(line)) return { output: `${worktree.branch || (name === 'rev-parse' ? 'HEAD' : '')}\n` };
    if (name === 'worktree' && args[0] === 'add') return addWorktree(git, disk);
    const target = name === 'switch' || name === 'checkout' ? await this.targetOf(git, disk) : impliedTarget(git);
    if (target === undefined) return undefined;
    move(worktree, target, disk);
    // So the alternative in `git switch main || git switch master` is not followed.
    const isPlain = args.every((arg) => /^(?:[^-]|-q$|--quiet$)/.test(arg));
    return { status: (isPlain && (await this.branchesOf(worktree.checkout)).has(target)) || undefined };
  }

  private async worktree(source: string | undefined, root: string, disk: Store): Promise<Worktree | undefined> {
    const checkout =
      source && isKnown(source) && disk.get(`added ${root}`) !== '' ? await this.open(source) : undefined;
    if (!checkout) return undefined;
    return {
      checkout,
      root,
      branch: disk.get(`branch ${root}`) ?? (root === source ? (checkout.branch ?? '') : unknown()),
    };
  }

  /** The branch that `switch` or `checkout` goes to. Nothing where it only restores files. */
  private async targetOf({ name, args, directory, worktree }: GitStep, disk: Store): Promise<string | undefined> {
    const { checkout, root } = worktree;
    const given = readArguments(args, CHECKOUT_VALUES);
    const created = option(given, ...NAMES_NEW_BRANCH);
    if (created !== undefined) return created;
    if (hasOption(given, '--detach', '-d')) return '';
    const [target, path] = [...given.operands, ...(given.rest ?? [])];
    const restores =
      given.operands.length === 0 || path !== undefined || hasOption(given, '-p', '--patch', '--ours', '--theirs');
    if (!target || /^(?:HEAD|@)$/.test(target) || (name === 'checkout' && restores)) return undefined;
    if (target === '-' || target === '@{-1}')
      return (
        disk.get(`previous ${root}`) ??
        (await checkout.git.attempt(['rev-parse', '--abbrev-ref', '@{-1}'])) ??
        unknown()
      );
    if (hasOption(given, '-t', '--track')) return target.replace(/^[^/]+\//, '');
    if (name === 'switch' || !isKnown(target) || (await this.branchesOf(checkout)).has(target)) return target;
    const file = resolve(directory, target);
    const isFile =
      /[*?]/.test(target) ||
      (isKnown(file) && (existsSync(file) || (await checkout.git.attempt(['ls-files', '--', file]))));
    return isFile ? undefined : target;
  }
}

function move({ root, branch }: Worktree, target: string, disk: Store): undefined {
  disk.set(`previous ${root}`, branch);
  disk.set(`branch ${root}`, target);
}

/** The branch that a command other than `switch` and `checkout` leaves HEAD on. */
function impliedTarget({ name, args, worktree }: GitStep): string | undefined {
  if (!/^(?:branch|rebase|stash|symbolic-ref)$/.test(name)) return undefined;
  const given = readArguments(args, /^(?:-[sxX]|--onto|--exec|--strategy(?:-option)?)$/);
  const [first, second] = given.operands;
  if (name === 'rebase') return second;
  if (name === 'stash') return first === 'branch' ? second : undefined;
  if (name === 'symbolic-ref') return first === 'HEAD' ? second?.replace(/^refs\/heads\//, '') : undefined;
  if (!hasOption(given, '-m', '-M', '--move')) return undefined;
  return second === undefined ? first : first === worktree.branch ? second : undefined;
}

function addWorktree({ args, directory, worktree }: GitStep, disk: Store): undefined {
  const given = readArguments(args.slice(1), /^(?:-[bB]|--reason)$/);
  const [path = '', start] = given.operands;
  const root = resolve(directory, path);
  disk.set(`added ${root}`, worktree.checkout.root);
  disk.set(
    `branch ${root}`,
    hasOption(given, '--detach', '-d') ? '' : (option(given, '-b', '-B') ?? start ?? basename(root)),
  );
}
