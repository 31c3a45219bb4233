export declare const missingImport: import("./rule.js").PullRule<"missing-import">;
