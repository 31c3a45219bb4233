import type { Logger } from '../log.js';
import { Git, type GitConfig } from './run.js';
/** A working copy on this machine. Nothing here writes to it. */
export interface Checkout {
    git: Git;
    root: string;
    /** The git directory that all its worktrees share. */
    commonDirectory: string;
    /** Absent when HEAD is detached. */
    branch?: string;
    /** Absent before the first commit. */
    head?: string;
    config: GitConfig;
}
export declare function openCheckout(directory: string, log?: Logger): Promise<Checkout>;
export declare const setting: ({ config }: Checkout, key: string) => string | undefined;
/** What another repository needs to reach the same remote with the same credentials. */
export declare function transportConfig({ config }: Checkout): GitConfig;
/** Where this checkout has seen the remote branch. It shows only which commits may have been rewritten since. */
export declare function trackedTips({ git }: Checkout, remote: string, branch: string): Promise<string[]>;
/** Paths that differ from HEAD, untracked ones too. */
export declare function changedFiles({ git }: Checkout): Promise<string[]>;
/** Tracked files, and untracked ones that are not ignored. */
export declare function listFiles({ git }: Checkout): Promise<string[]>;
export declare function ignoredAmong({ git }: Checkout, paths: readonly string[]): Promise<string[]>;
/** The root of the work tree that holds a folder, found without starting git. */
export declare function rootOf(directory: string): string | undefined;
