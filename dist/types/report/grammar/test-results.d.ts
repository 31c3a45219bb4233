import { type Word } from '../vocabulary/lexicon.js';
export declare function saysTestsPass(words: readonly Word[]): boolean;
/** "Build completed" and "I finished the review" report no change. */
export declare function finishesOnlyProcess(clause: readonly Word[], at: number): boolean;
/** An item that names only a check: "`npm run lint`", "Unit tests". */
export declare function namesOnlyCheck(words: readonly Word[]): boolean;
/** "Export button, tests pass" names work before its result. "All 48 tests pass" does not. */
export declare function namesWorkFirst(words: readonly Word[]): boolean;
/** Its first phrase names a check, a finding or something done that changes nothing: "Code review: …", "No errors", "Asked …". */
export declare function opensWithCheck(words: readonly Word[]): boolean;
