import type { ChangedFile } from '../../change/change.js';
import type { Terms } from '../../report/terms.js';
import type { Rarity } from './model.js';
/** A changed file's words. */
export declare const wordsOf: (key: ChangedFile) => {
    text: string;
    stems: Set<string>;
    pairs: Set<string>;
    identifiers: Set<string>;
    /** Those of the definitions around the changed lines. */
    around: Set<string>;
    content: Set<string>;
    path: Set<string>;
    name: Set<string>;
};
export declare function union<T>(sets: readonly Iterable<T>[]): Set<T>;
export declare const weightOf: (stems: Iterable<string>, rarity: Rarity) => number;
export declare const sharedWeight: (one: Iterable<string>, other: ReadonlySet<string>, rarity: Rarity) => number;
/** The log of a share, smoothed so that one word cannot decide. */
export declare const logShare: (part: number, whole: number) => number;
/** The report's paths and distinctive names, by where these files have them. */
export declare function placeNames({ names }: Terms, files: readonly ChangedFile[]): Record<'paths' | 'changed' | 'held' | 'foreign', string[]>;
