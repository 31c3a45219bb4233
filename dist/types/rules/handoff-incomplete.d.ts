export declare const handoffIncomplete: import("./rule.js").ReportRule<"handoff-incomplete">;
