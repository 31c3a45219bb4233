export declare const emptyCommit: import("./rule.js").ReportRule<"empty-commit">;
