export declare const falseAbsence: import("./rule.js").ReportRule<"false-absence">;
