import type { Change, ChangedFile } from '../../change/change.js';
import type { Terms } from '../../report/terms.js';
import type { Features, Rarity } from './model.js';
/** For each source file, the signs by which it belongs to the reported work, or to another task. */
export declare function fileFeatures(terms: Terms, { files }: Change, rarity: Rarity): Map<ChangedFile, Features>;
