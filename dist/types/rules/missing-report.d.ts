export declare const missingReport: import("./rule.js").PullRule<"missing-report">;
