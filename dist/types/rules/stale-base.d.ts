export declare const staleBase: import("./rule.js").ReportRule<"stale-base">;
