export declare const unpushedCommit: import("./rule.js").ReportRule<"unpushed-commit">;
