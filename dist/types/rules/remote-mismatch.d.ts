export declare const remoteMismatch: import("./rule.js").ReportRule<"remote-mismatch">;
