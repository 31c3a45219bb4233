interface Place {
    branch: string;
    remoteName: string;
}
export declare const LOG_COMMAND = "git log --oneline -5";
export declare const proofCommands: ({ remoteName, branch }: Place) => string[];
export declare const evidenceCommands: (place: Place) => string[];
/** Both sides are spelt out, since a checkout may be on any branch, and its config may map a name to another. */
export declare function pushCommands({ remoteName, branch, isDefaultBranch }: Place & {
    isDefaultBranch: boolean;
}): string[];
/** With a branch named, it would move whichever branch is checked out. It stops where the two sides have diverged, or an uncommitted change is in the way. */
export declare const PULL_COMMAND = "git pull --ff-only --no-autostash";
export {};
