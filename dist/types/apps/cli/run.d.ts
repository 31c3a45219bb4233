/** Runs the command line. A failure becomes one sentence and exit status 2. */
export declare function run(args: readonly string[]): Promise<void>;
