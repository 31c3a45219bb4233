export declare const unreportedCommits: import("./rule.js").PullRule<"unreported-commits">;
