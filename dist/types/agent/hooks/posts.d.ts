import type { Checkout } from '../../git/checkout.js';
import type { Step } from '../shell/step.js';
/** A text that a command would post on a pull request. */
interface Post {
    body: string;
    /** Only running the script would tell the rest, which may hold the hashes or the proof. */
    hasGaps: boolean;
    surface: 'description' | 'comment' | 'review';
    repository?: string;
    branch?: string;
    base?: string;
    /** It opens the pull request. */
    isNew: boolean;
    /** It opens the pull request and names no base, so git's settings tell the base. */
    hasDefaultBase: boolean;
    number?: string;
    /** It names its pull request in a way that may mean another branch's. */
    mayBeForAnother: boolean;
}
export interface Draft extends Post {
    checkout: Checkout;
    /** What the script does to the branch first. */
    follows?: 'push' | 'commit';
}
export declare function postOf({ words: [program, ...args], read, variable }: Step): Post | undefined;
export {};
