export declare const unreadableReport: import("./rule.js").ReportRule<"unreadable-report">;
