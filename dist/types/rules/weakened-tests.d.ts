export declare const weakenedTests: import("./rule.js").PullRule<"weakened-tests">;
