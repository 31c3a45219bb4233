export declare const missingLog: import("./rule.js").ReportRule<"missing-log">;
