/** The HTML comments that pushproof reads and writes. */
export declare const REPORT_MARKER = "pushproof:report";
export declare const SUMMARY_MARKER = "pushproof:summary";
export declare const HANDOFF_MARKER = "pushproof:handoff";
export declare const PROTOCOL_MARKER = "pushproof:protocol";
/** The author of the summary under the default token. */
export declare const WORKFLOW_LOGIN = "github-actions[bot]";
export declare const asComment: (marker: string) => string;
/** Opens a handoff's line about a commit that its writer could not push. */
export declare const UNPUSHED_LABEL = "Not pushed:";
