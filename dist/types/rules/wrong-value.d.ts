export declare const wrongValue: import("./rule.js").ReportRule<"wrong-value">;
