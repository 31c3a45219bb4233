export declare const countMismatch: import("./rule.js").ReportRule<"count-mismatch">;
