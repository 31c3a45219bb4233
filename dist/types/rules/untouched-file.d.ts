export declare const untouchedFile: import("./rule.js").ReportRule<"untouched-file">;
