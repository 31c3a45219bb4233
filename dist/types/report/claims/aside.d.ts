import { type Word } from '../vocabulary/lexicon.js';
/** Why the text under a label may not be work of this branch, though it reads like it. */
export type Aside = 'pull' | 'temporary' | 'instructions' | 'notes';
/** The number of the pull request that a line is about, as in "PR #12 is open". "Added it in PR #12" is about work. */
export declare function pullOf(text: string): number | undefined;
/** "A temporary script" and "`a.js` (temporary)" do. "A temporary fix in `a.js`" does not. */
export declare function callsFilesTemporary(words: readonly Word[]): boolean;
/** What a heading or a caption sets aside. An item is a label only if it ends like one. */
export declare function asideOf(text: string, isItem: boolean): Aside | undefined;
