import type { Agent } from '../report/authors/agents.js';
import type { Claim, Report } from '../report/types.js';
import type { Written } from '../resolve/types.js';
import type { Post, Revision } from './forge.js';
type Posted = Extract<Written, {
    kind: 'posted';
}>;
export interface Edits {
    /** The post as its author has it, without the ticks of others. */
    report: Report;
    written: Posted;
    /** When each claim that the first revision lacked was added. */
    addedAt: ReadonlyMap<Claim, number>;
    changedAt?: number;
    replacesAt: number;
}
/**
 * A post was written when its evidence, and the last of its author's claims, first appeared. So rewording, undoing and
 * other people's edits do not date it anew. An erased revision widens the time to a range.
 */
export declare function readEdits(post: Post, revisions: readonly Revision[], agents: readonly Agent[], read: (body: string) => Report): Edits;
export {};
