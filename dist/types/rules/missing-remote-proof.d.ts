export declare const missingRemoteProof: import("./rule.js").ReportRule<"missing-remote-proof">;
