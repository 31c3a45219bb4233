import type { Observer } from './step.js';
/** Shows the observer each program that a script may run, in order, as far as can be told without running it. */
export declare function followScript(script: string, directory: string, observe: Observer): Promise<void>;
