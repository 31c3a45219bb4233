export declare const logMismatch: import("./rule.js").ReportRule<"log-mismatch">;
