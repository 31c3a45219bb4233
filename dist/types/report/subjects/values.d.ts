import type { Subject } from '../types.js';
import type { Mention } from './mentions.js';
/** The value or the version that a sentence gives to a name: "Raised `LIMIT` from 5 to 9", "redis 4.7 → 5.2.0". */
export declare function readValue(value: Mention, mentions: readonly Mention[], text: string): Subject[];
/** A name in passing may be written with a value that it only has in some case: "when `strict: true`". */
export declare function assignedValue({ value, text }: Mention, { certainty, action, paths }: Subject): Subject[];
