export declare const wrongRepository: import("./rule.js").ReportRule<"wrong-repository">;
