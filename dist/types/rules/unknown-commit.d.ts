export declare const unknownCommit: import("./rule.js").ReportRule<"unknown-commit">;
