import type { Context } from './types.js';
/** The commits that the branch has and its base lacks, newest first. */
export declare function ownCommits({ target, repository }: Context): Promise<ReadonlySet<string>>;
export declare const withoutMerges: ({ repository }: Context, shas: Iterable<string>) => Promise<string[]>;
/** The base's tip at a past time. It costs a request, so a rule asks only where today's base would raise a finding. */
export declare function baseAt({ target, repository }: Context, time: number | undefined): Promise<string | undefined>;
/** Told by tree ids alone, so that no tree is fetched. */
export declare function isEmptyCommit({ repository }: Context, sha: string): Promise<boolean>;
