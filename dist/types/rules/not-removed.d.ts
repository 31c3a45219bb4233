export declare const notRemoved: import("./rule.js").ReportRule<"not-removed">;
