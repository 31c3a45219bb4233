export declare const rewrittenCommit: import("./rule.js").ReportRule<"rewritten-commit">;
