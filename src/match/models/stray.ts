import type { Change, ChangedFile } from '../../change/change.js';
import type { Terms } from '../../report/terms.js';
import { fileFeatures } from './file-features.js';
import { fittedRarity, scoreOf } from './model.js';
import unmentioned from './unmentioned.json' with { type: 'json' };

/** The source files that belong neither to what the reports say nor to the other changed files. */
export const strayFiles = (terms: Terms, change: Change): ChangedFile[] =>
  [...fileFeatures(terms, change, fittedRarity())]
    .filter(([file]) => file.added.length + file.removed.length > 0)
    .filter(([, features]) => scoreOf(unmentioned, features) > unmentioned.thresholds.list)
    .map(([file]) => file);
