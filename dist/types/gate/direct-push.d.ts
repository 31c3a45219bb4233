import { type Result } from '../judge/result.js';
import type { Services } from './services.js';
export interface PushedCommit {
    sha: string;
    /** `Name <email>`, followed by the login where the forge knows it. */
    author: string;
    login?: string;
    message: string;
}
/** Flags an agent's commits that reached the default branch through no pull request. */
export declare function judgeDirectPush(branch: string, commits: readonly PushedCommit[], services: Services): Promise<Result>;
