import { type Result } from '../judge/result.js';
import type { GateServices, Services } from './services.js';
import { type RunStatus } from './status.js';
export type CommentMode = 'always' | 'on-failure' | 'never';
export interface Run extends GateServices {
    status: RunStatus;
    comment: CommentMode;
}
/**
 * Judges a pull request and its twins, and publishes the verdict. The thread is read again before that and after it, so
 * that a slow run never leaves a verdict on text that has changed.
 */
export declare function gatePull(number: number, run: Run): Promise<Result>;
/** Judges the pull requests of a merge group again. Their comments are left to their own runs. */
export declare function judgeGroup(numbers: readonly number[], services: Services): Promise<Result>;
