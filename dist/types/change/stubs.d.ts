import type { Definition, Version } from './version.js';
/** A test with no code, or a function that returns a constant beside a TODO. It may be meant, but confirms nothing. */
export declare function isHollow(version: Version, definition: Definition, isTest: boolean): boolean;
/** What is wrong with a function whose body does nothing yet, as the end of a sentence. */
export declare function stubOf(version: Version, definition: Definition): string | undefined;
