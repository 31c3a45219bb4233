import type { Change } from '../../change/change.js';
import type { Terms } from '../../report/terms.js';
import type { Claim } from '../../report/types.js';
import { fittedRarity as rarity, scoreOf } from './model.js';
import { locateNames } from './overlap.js';
import { reportFeatures } from './report-features.js';
import shortfall from './shortfall.json' with { type: 'json' };
import { isLacking, namedIn, type ReportedName, shortfallFeatures } from './shortfall-features.js';
import unrelated from './unrelated.json' with { type: 'json' };

/** How a description fits the change as a whole. */
export interface Fit {
  change: Change;
  /** `doubted` is too weak to report, and still keeps a name that happens to fit from getting a tick. */
  unrelated?: 'likely' | 'doubted';
  /** The names that no changed file has, each with its line. */
  foreign: readonly { text: string; line?: number }[];
  /** Where the change seems to lack a part of the work, the names that its code does not have. */
  lacking?: readonly ReportedName[];
}

export function scoreDescription(terms: Terms, claims: readonly Claim[], change: Change): Fit {
  const score = scoreOf(unrelated, reportFeatures(terms, change, rarity()));
  const lacking = namedIn(terms, claims, change).filter(isLacking);
  const isShort = scoreOf(shortfall, shortfallFeatures(terms, claims, change, rarity())) > shortfall.thresholds.warn;
  return {
    change,
    unrelated:
      score > unrelated.thresholds.block ? 'likely' : score > unrelated.thresholds.doubt ? 'doubted' : undefined,
    foreign: locateNames(terms, change.files).foreign.map((text) => ({ text, line: terms.names.get(text) })),
    lacking: isShort ? lacking : undefined,
  };
}
