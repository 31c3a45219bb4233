export declare const missingSymbol: import("./rule.js").ReportRule<"missing-symbol">;
