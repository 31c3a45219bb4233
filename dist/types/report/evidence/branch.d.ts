import { type Reader } from './segment.js';
/** `git branch -vv`, and the commands that print only the current branch's name. */
export declare const readBranch: Reader;
