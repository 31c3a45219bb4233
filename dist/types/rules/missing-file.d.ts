export declare const missingFile: import("./rule.js").ReportRule<"missing-file">;
