export declare const checksMismatch: import("./rule.js").ReportRule<"checks-mismatch">;
