export declare const unrelatedFix: import("./rule.js").ReportRule<"unrelated-fix">;
