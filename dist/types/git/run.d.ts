export type GitConfig = readonly (readonly [key: string, value: string])[];
export interface GitOutput {
    code: number;
    stdout: Buffer;
    stderr: string;
}
export interface RunOptions {
    /** Lines for standard input. */
    input?: readonly string[];
    /** Lets a partial clone download what it lacks. Otherwise, asking whether a commit exists would fetch it. */
    mayFetch?: boolean;
    config?: GitConfig;
}
/** The one place that runs git. Config travels in the environment, so a credential is never in a command line or a file. */
export declare class Git {
    readonly directory: string;
    private readonly config;
    private readonly variables;
    constructor(directory: string, config?: GitConfig, variables?: Readonly<Record<string, string>>);
    /** Standard output, or a `CheckError` if git fails. */
    text(args: readonly string[], options?: RunOptions): Promise<string>;
    bytes(args: readonly string[], options?: RunOptions): Promise<Buffer>;
    /** The output without its last line end, or nothing if git fails. */
    attempt(args: readonly string[], options?: RunOptions): Promise<string | undefined>;
    run(args: readonly string[], options?: RunOptions): Promise<GitOutput>;
    private environment;
}
/** Git's own reason for a failure, on one line. */
export declare function causeOf({ stderr, code }: GitOutput): string;
