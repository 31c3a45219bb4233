export declare const ambiguousCommit: import("./rule.js").ReportRule<"ambiguous-commit">;
