import type { TestExpression, Word } from 'unbash';
import type { Expander } from './expand.js';
/** Whether a command succeeds. Absent where only running it would tell. */
export type Status = boolean | undefined;
export declare const negated: (status: Status) => Status;
/** The status of `test`, where it compares known texts or finds a path. One that is absent may have been made by then. */
export declare function statusOfTest(args: readonly string[], directory: string): Status;
/** Whether a text fits a pattern that is plain, or ends in `*`. */
export declare function matches(text: string, pattern: Word, expander: Expander): Promise<Status>;
/** True if one is, and false if all are. */
export declare const anyOf: (statuses: readonly Status[]) => Status;
/** The status of `[[ … ]]`. */
export declare function statusOfExpression(node: TestExpression, expander: Expander, directory: string): Promise<Status>;
