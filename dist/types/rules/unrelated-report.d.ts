export declare const unrelatedReport: import("./rule.js").ReportRule<"unrelated-report">;
