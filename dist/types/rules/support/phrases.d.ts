import type { Context, Timing } from '../../resolve/types.js';
import type { Problem } from '../rule.js';
export declare const hash: (sha: string) => string;
export declare function describeCommit({ repository }: Context, sha: string): Promise<string>;
export declare function describeCommits(context: Context, shas: readonly string[]): Promise<string>;
/** When the branch's tip was pushed and when the report was written, where both are known. */
export declare function pushAndWriting({ tipThen, tipPushedAt, writtenAt }: Timing): Problem['timeline'];
export declare const NO_HISTORY = "The forge has no push history for that time, so this is only a warning.";
