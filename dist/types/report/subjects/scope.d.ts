import type { Subject } from '../types.js';
/** The scopes that a sentence gives. In its skeleton each path is `§` and its index in `texts`. */
export declare function readScopes(skeleton: string, texts: readonly string[], isPartial: boolean): Subject[];
