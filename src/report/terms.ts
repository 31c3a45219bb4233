import { memoisedWeakly, unique } from '../collections.js';
import { type Prose, seal, unseal } from '../text/prose.js';
import { fold, identifiersOf, pairsOf, stemsOf } from '../text/words.js';
import { isFooter } from './authors/identify.js';
import type { Claim, Report } from './types.js';

/** The words of some reports, without their grammar. */
export interface Terms {
  stems: ReadonlySet<string>;
  /** Those of the first lines, which say what the change is about. */
  opening: ReadonlySet<string>;
  pairs: ReadonlySet<string>;
  /** Paths and names in code, each with its line. */
  names: ReadonlyMap<string, number>;
  /** What is set as code, whatever it is. */
  spans: readonly string[];
  /** The text itself, without pasted git output, addresses and signatures. */
  text: Prose;
}

const MAX_LENGTH = 100_000;
const MAX_NAMES = 300;
const OPENING_LENGTH = 300;

/** Extracts the reports' words. `isPlace` excludes names that say where the work is, such as the branch's. */
export function termsOf(reports: readonly Report[], isPlace: (text: string) => boolean = () => false): Terms {
  const own = reports.flatMap(({ lines, alerts, blocks, templateLines }) => {
    const kept = [...unseal(lines).slice(0, 5000), ...unseal(alerts).slice(0, 500)];
    for (const { from, to } of blocks.values()) kept.fill('', from - 1, Math.min(to, 5000));
    return kept.filter(
      (line, at) =>
        line.trim() && !templateLines.has(at + 1) && !isFooter(line) && !/^\W*Commit: \W?[\da-f]{7}/.test(line),
    );
  });
  const text = own
    .join('\n')
    .slice(0, MAX_LENGTH)
    // A name that links to a page is of something elsewhere, such as a linter's rule.
    .replace(/\[`[\w@/-]{1,80}`\](?=\(http)|https?:\/\/\S+/g, ' ');
  const spans = unique([...text.matchAll(/`([^`\n]{3,80})`/g)].map(([, span = '']) => span));
  // The letters in a hash are no words.
  const prose = text.replace(/\b(?=[a-f]*\d)[\da-f]{7,64}\b/g, ' ');
  return {
    stems: stemsOf(prose),
    opening: stemsOf(prose.replace(/^#.*/gm, '').trim().slice(0, OPENING_LENGTH)),
    pairs: pairsOf(prose),
    names: new Map(
      reports
        .flatMap(({ names }) => [...names].slice(0, MAX_NAMES))
        .filter(([name]) => text.includes(name) && !isPlace(name))
        .slice(0, MAX_NAMES),
    ),
    spans: spans.filter((span) => !/^[\da-f]{7,64}$/.test(span) && !isPlace(span)).slice(0, MAX_NAMES),
    text: seal(text),
  };
}

/** Whether the reports contain this exact text. */
export const containsText = ({ text }: Terms, part: string): boolean => unseal(text).includes(part);

export const stemsOfClaims = (claims: readonly Claim[]): Set<string> =>
  stemsOf(claims.map(({ text }) => unseal(text)).join('\n'));

const foldedOf = memoisedWeakly(({ text }: Terms) => ({
  letters: fold(unseal(text)).replaceAll(' ', ''),
  words: identifiersOf(unseal(text)),
}));

/** Whether the reports have a name in any spelling. A short one must be a word of its own. */
export const hasName = (terms: Terms, name: string, least = 8): boolean =>
  name.length >= least
    ? foldedOf(terms).letters.includes(fold(name).replaceAll(' ', ''))
    : foldedOf(terms).words.has(fold(name));
