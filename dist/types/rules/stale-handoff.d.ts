export declare const staleHandoff: import("./rule.js").ReportRule<"stale-handoff">;
