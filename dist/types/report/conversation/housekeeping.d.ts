/** Things that the forge keeps. "The description" is the pull request's unless something else is said to have it. */
export declare const FORGE_THING: RegExp;
/** Verbs that are only ever done on the forge. */
export declare const FORGE_ACTION: RegExp;
/** Whether a clause, from its verb on, is about the pull request's own page: "updated the PR description to mention `x`". */
export declare function isHousekeeping(clause: string): boolean;
