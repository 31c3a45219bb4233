export declare const outdatedReport: import("./rule.js").ReportRule<"outdated-report">;
