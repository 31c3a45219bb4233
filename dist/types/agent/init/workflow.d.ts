export declare const WORKFLOW_FOLDER = ".github/workflows";
export declare const WORKFLOW_PATH = ".github/workflows/pushproof.yml";
export declare const FOLLOW_UP_PATH = ".github/workflows/pushproof-follow-up.yml";
export declare const WORKFLOWS: string[];
export declare const VENDORED_ACTION = ".github/actions/pushproof";
/** How a workflow runs the Action. */
export interface Job {
    /** The workflow's name. */
    name: string;
    uses: string;
    runsOn: unknown;
    with?: Record<string, unknown>;
    env?: Record<string, unknown>;
}
export declare const defaultJob: (uses?: string) => Job;
/** The one line that the workflow of version 0.1 lacks. */
export declare const ACTIONS_PERMISSION = "      actions: read # to tell the jobs of two workflows apart\n";
export declare function workflowText(defaultBranch: string, uses?: string): string;
/** GitHub reads each name under `workflows` as a glob. */
export declare const asPattern: (name: string) => string;
/** A workflow cannot follow itself, so this takes a second file. `patterns` name the workflows that it follows. */
export declare function followUpText(job: Job, patterns: readonly string[]): string;
