import type { Citation } from '../../report/types.js';
import { type Context, type Location, type ResolvedReport } from '../../resolve/types.js';
export interface Cited<State extends Location['state']> {
    citation: Citation;
    location: Location & {
        state: State;
    };
    /** `claim` and `evidence` vouch for the commit; a `mention` does not. */
    role: 'claim' | 'evidence' | 'mention';
}
/** The citations in one state, once for each commit, in its weightiest role. */
export declare function citationsIn<State extends Location['state']>(report: ResolvedReport, state: State): Cited<State>[];
export declare const causeOf: ({ cited }: Citation) => string;
export declare function withoutHandoffCommits({ repository, target }: Context, shas: readonly string[]): Promise<string[]>;
/** Leaves out merges, commits that change only handoffs, and those that the base has. */
export declare function workAmong(context: Context, shas: readonly string[]): Promise<string[]>;
/** Whether a commit is an ancestor of a shown tip, as it was cited or as it is after a rewrite. */
export declare function covers({ repository }: Context, tip: Location | undefined, commit: Location | undefined): Promise<boolean>;
