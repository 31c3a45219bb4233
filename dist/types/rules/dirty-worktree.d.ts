export declare const dirtyWorktree: import("./rule.js").ReportRule<"dirty-worktree">;
