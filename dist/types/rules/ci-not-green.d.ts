export declare const ciNotGreen: import("./rule.js").ReportRule<"ci-not-green">;
