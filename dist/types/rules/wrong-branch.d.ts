export declare const wrongBranch: import("./rule.js").ReportRule<"wrong-branch">;
