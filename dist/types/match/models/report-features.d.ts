import type { Change } from '../../change/change.js';
import type { Terms } from '../../report/terms.js';
import type { Features, Rarity } from './model.js';
/** The signs by which a report is of this change, or of another. */
export declare function reportFeatures(terms: Terms, { files }: Change, rarity: Rarity): Features;
