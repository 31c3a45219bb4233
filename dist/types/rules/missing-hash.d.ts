export declare const missingHash: import("./rule.js").ReportRule<"missing-hash">;
