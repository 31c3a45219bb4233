import { type Job } from './workflow.js';
export declare const followedBy: (text: string) => string[];
/** Today's workflow, with the Action that `uses` names if it is given. One that was edited stays as it is. */
export declare function upgradedWorkflow(text: string, uses?: string): string;
export declare const patternsFor: (job: Job, ci: readonly string[]) => string[];
/** The follow-up for today's workflows. One that was edited stays as it is, and a name that was added to it is kept. */
export declare function withFollowUp(text: string | undefined, job: Job, ci: readonly string[]): string;
/** Whether deleting a workflow loses no line of the user's. */
export declare function holdsOnlyOurs(text: string, name: string): boolean;
