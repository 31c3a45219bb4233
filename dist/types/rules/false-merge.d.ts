export declare const falseMerge: import("./rule.js").ReportRule<"false-merge">;
