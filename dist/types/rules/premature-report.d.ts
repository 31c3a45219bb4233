export declare const prematureReport: import("./rule.js").ReportRule<"premature-report">;
