import { type Checkout } from '../../git/checkout.js';
import type { Logger } from '../../log.js';
import { type GitCommand } from '../../text/git-command.js';
import type { Exit, Step } from '../shell/step.js';
import type { Store } from '../shell/store.js';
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
/** Follows which repository each step of a script is in, and which branch that has checked out. */
export declare class Worktrees {
    private readonly start;
    private readonly log?;
    private readonly open;
    private readonly branchesOf;
    constructor(start: string, log?: Logger | undefined);
    /** Nothing for a repository that the script makes itself. */
    at(directory: string, disk: Store): Promise<Worktree | undefined>;
    /** The step as a git command, with the checkout's aliases undone. */
    gitStepOf({ words, directory: start, disk, variable }: Step): Promise<GitStep | undefined>;
    /** Notes where the step leaves HEAD, and tells what it prints of that. */
    follow({ words, directory, disk }: Step, git: GitStep | undefined): Promise<Exit | undefined>;
    private worktree;
    /** The branch that `switch` or `checkout` goes to. Nothing where it only restores files. */
    private targetOf;
}
