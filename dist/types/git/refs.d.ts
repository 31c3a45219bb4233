import { CheckError } from '../errors.js';
import { type Git, type GitOutput, type RunOptions } from './run.js';
export interface RemoteRefs {
    /** Full ref names, with annotated tags peeled. */
    tips: Map<string, string>;
    defaultBranch?: string;
}
/** Runs a command that talks to the remote, again after a transient fault. */
export declare function overNetwork(git: Git, args: readonly string[], options?: RunOptions): Promise<GitOutput>;
export declare const unreachable: (output: GitOutput) => CheckError;
/** Asks the remote itself. Tracking refs are only a cache of this. */
export declare function listRefs(git: Git, remote: string, patterns?: readonly string[]): Promise<RemoteRefs>;
