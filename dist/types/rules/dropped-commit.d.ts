export declare const droppedCommit: import("./rule.js").ReportRule<"dropped-commit">;
