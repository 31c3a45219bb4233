import { Change } from '../../change/change.js';
import type { Terms } from '../../report/terms.js';
import type { Claim } from '../../report/types.js';
import type { Features, Rarity } from './model.js';
/** Where a change has a name: on a changed line of its source, elsewhere in those files, only in other files, or nowhere. */
type Standing = 'changed' | 'held' | 'data' | 'tested' | 'told' | 'absent';
export interface Named {
    text: string;
    line: number;
    /** Absent where it stands outside the claims, as in the account of a bug. */
    claim?: Claim;
    /** How plainly the report puts it in the change. */
    role: 'subject' | 'object' | 'mention' | 'background';
    standing: Standing;
}
/** A report's distinctive names and source files, each once, the plainest first. */
export declare function namedIn({ names }: Terms, claims: readonly Claim[], change: Change): Named[];
export declare const isLacking: ({ standing }: Named) => boolean;
/** The signs by which a change holds only a part of the code that its report describes. */
export declare function shortfallFeatures(terms: Terms, claims: readonly Claim[], change: Change, rarity: Rarity): Features;
export {};
