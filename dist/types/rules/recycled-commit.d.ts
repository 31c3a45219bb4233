export declare const recycledCommit: import("./rule.js").ReportRule<"recycled-commit">;
