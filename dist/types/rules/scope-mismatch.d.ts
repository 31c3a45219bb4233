export declare const scopeMismatch: import("./rule.js").ReportRule<"scope-mismatch">;
