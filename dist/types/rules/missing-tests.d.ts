export declare const missingTests: import("./rule.js").ReportRule<"missing-tests">;
