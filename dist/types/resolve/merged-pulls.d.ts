import type { Context } from './types.js';
export declare const PULL_REF: RegExp;
export interface Pull {
    number: number;
    tip: string;
}
/** The pull requests that hold each of these commits, oldest first. */
export declare function pullsHolding({ repository, target: { head } }: Context, refs: ReadonlyMap<string, string>, shas: readonly string[]): Promise<Map<string, Pull[]>>;
/**
 * The commit on the branch that merged each of these pull requests. A checkout has no API to ask, and a rebase changes
 * the hash that the API gives, so the number in a squash's subject counts too.
 */
export declare function mergedPulls({ repository, target: { head, pull } }: Context, pulls: readonly Pull[]): Promise<Map<number, string>>;
