export declare const partialClose: import("./rule.js").ReportRule<"partial-close">;
