export declare const unfinishedCode: import("./rule.js").ReportRule<"unfinished-code">;
