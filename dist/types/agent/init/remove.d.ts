import type { Outcome } from './init.js';
/** Takes out what `init` wrote, and nothing that a user did. */
export declare function remove(root: string, packageRoot: string): Outcome;
