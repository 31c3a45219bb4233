export interface GitCommand {
    /** The subcommand, such as `log`. */
    name: string;
    args: string[];
    /** What its output is piped through. */
    pipe: string;
    /** Where `-C`, `--git-dir` and `--work-tree` point it. */
    directory?: string;
}
/** The work tree of a git directory, where its name tells. */
export declare const workTreeOf: (gitDirectory: string) => string;
export declare function gitCommandOf(words: readonly string[], pipe?: string): GitCommand | undefined;
export declare const operands: ({ args }: Pick<GitCommand, 'args'>) => string[];
