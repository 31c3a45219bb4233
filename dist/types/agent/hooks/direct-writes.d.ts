import type { GitStep } from './worktrees.js';
/** Why a command would put work straight on the default branch, if it would. */
export declare function objectionToWrite({ name, args, worktree }: GitStep): Promise<string | undefined>;
