import { type Result } from '../judge/result.js';
import { type PushedCommit } from './direct-push.js';
import type { MergeGroup } from './forge.js';
import { type CommentMode } from './pulls.js';
import type { GateServices } from './services.js';
/** What an event asks for. It only says where to look: everything is read again from the forge. */
export type Task = {
    kind: 'pulls';
    numbers: number[];
    head?: string;
} | {
    kind: 'branch';
    branch?: string;
    owner?: string;
    head?: string;
} | {
    kind: 'sweep';
} | ({
    kind: 'merge-group';
} & MergeGroup) | {
    kind: 'direct-push';
    branch: string;
    commits: PushedCommit[];
};
export interface GateOptions {
    comment: CommentMode;
    failJob: boolean;
}
export interface RunOutcome {
    result: Result;
    /** The status is the gate. The job fails on a rejection only when asked to, or when no status can carry it. */
    failsJob: boolean;
}
/** `readOptions` may throw. It is called where that still ends in an `error` status. */
export declare function runGate(task: Task, services: GateServices, readOptions: () => GateOptions): Promise<RunOutcome>;
