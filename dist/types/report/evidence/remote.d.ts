import { type Reader } from './segment.js';
/** `git remote -v` and `git remote get-url`. */
export declare const readRemote: Reader;
