export declare const unmentionedChange: import("./rule.js").PullRule<"unmentioned-change">;
