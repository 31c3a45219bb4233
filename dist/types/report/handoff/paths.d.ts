/** In a path of the config, it gives each branch its own file. */
export declare const BRANCH_MARK = "{branch}";
export declare const branchInPath: (branch: string) => string;
/** The built-in names, with the config's globs added and those that start with `!` taken away. */
export declare function handoffMatcher(globs?: readonly string[]): (path: string) => boolean;
