import { type Agent } from '../authors/agents.js';
import { type Author } from '../authors/identify.js';
import { type Decision, type Table } from '../table.js';
import { type Claim, type Report, type Surface } from '../types.js';
import { type Cues } from './cues.js';
/** `evidence` pastes proof but asserts nothing. That is no report and never blocks, but it can prove one. */
type PostKind = 'report' | 'evidence' | 'conversation';
export interface Detection {
    /** The report to judge; absent where the post is conversation. */
    report?: Report;
    agent?: Agent;
    isOnlyEvidence: boolean;
    /** It is conversation, and `report` holds only what is looked up all the same: its hashes and its test results. */
    isInPassing?: boolean;
    reason: Decision<PostKind>;
}
interface Post {
    report: Report;
    surface: Surface;
    author: Author;
    agent?: Agent;
    claims: readonly Claim[];
    cues(): Cues;
}
/** A body is a comment by an agent's login, unless it says otherwise. */
export type PostExample = string | {
    body: string;
    author?: string;
    surface?: Surface;
};
/** Is this post a report? A false alarm blocks a conversation, so every doubt goes to "no". */
export declare const POSTS: Table<Post, PostKind, PostExample>;
export declare function detect(report: Report, surface: Surface, author: Author, agents: readonly Agent[], agent?: Agent | undefined): Detection;
/** A description speaks for the pull request, so what it describes is claimed too, unless it is still a plan. */
export declare function asDescription(report: Report): Report;
export {};
