import { type SimpleGit } from 'simple-git';
import { type Clock } from '../clock.js';
import { type Logger } from '../log.js';
export type GitConfig = readonly (readonly [key: string, value: string])[];
export interface GitOutput {
    code: number;
    stdout: string;
    stderr: string;
}
type Task<T> = (git: SimpleGit) => Promise<T>;
export interface RunOptions {
    /** Lines for standard input. */
    input?: readonly string[];
    /** Lets a partial clone download what it lacks. Otherwise, asking whether a commit exists would fetch it. */
    mayFetch?: boolean;
    config?: GitConfig;
}
export interface GitOptions {
    /** Credentials and other transport settings. */
    config?: GitConfig;
    variables?: Readonly<Record<string, string>>;
    /** The credential was made for this run. */
    hasNewToken?: boolean;
    log?: Logger;
    clock?: Clock;
}
/** The one place that runs git. Config travels in the environment, so a credential is never in a command line or a file. */
export declare class Git {
    readonly directory: string;
    private readonly options;
    readonly log: Logger;
    readonly clock: Clock;
    constructor(directory: string, options?: GitOptions);
    get hasNewToken(): boolean;
    /** Standard output, or a `CheckError` if git fails. */
    text(args: readonly string[], options?: RunOptions): Promise<string>;
    /** The output without its last line end, or nothing if git fails. */
    attempt(args: readonly string[], options?: RunOptions): Promise<string | undefined>;
    /** The exit status is the caller's to judge. */
    run(args: readonly string[], options?: RunOptions): Promise<GitOutput>;
    /** Runs one of simple-git's methods. Throws a `CheckError` if git fails. */
    call<T>(task: Task<T>, options?: RunOptions): Promise<T>;
    private checked;
    /** An old git ignores settings that it does not know, so its failures would name another cause. */
    private checkVersion;
    private start;
    private environment;
}
/** Git's own reason for a failure, on one line. */
export declare function causeOf({ stderr, code }: Omit<GitOutput, 'stdout'>): string;
export {};
