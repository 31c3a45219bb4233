export declare const handoffTooLong: import("./rule.js").ReportRule<"handoff-too-long">;
