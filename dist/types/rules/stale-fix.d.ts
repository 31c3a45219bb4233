export declare const staleFix: import("./rule.js").ReportRule<"stale-fix">;
