export declare const orderViolation: import("./rule.js").ReportRule<"order-violation">;
