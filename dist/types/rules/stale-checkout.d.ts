export declare const staleCheckout: import("./rule.js").ReportRule<"stale-checkout">;
