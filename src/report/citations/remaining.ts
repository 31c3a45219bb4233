import type { Layout } from '../markdown/layout.js';
import type { Citation } from '../types.js';
import { findCitations, HEX_RUN, MAX_CITATIONS } from './find.js';

/** A log or a lockfile can hold far more hex than any report cites. */
const MAX_REMAINING = 2 * MAX_CITATIONS;

/**
 * The hashes that neither a claim nor a reader of evidence took: those in code, in quotations and in struck text. They
 * back nothing, and are listed only if the repository has them or the code calls them commits.
 */
export function remainingCitations(
  layout: Layout,
  pasted: ReadonlySet<number>,
  known: readonly Citation[],
): Citation[] {
  const taken = new Set(known.map(({ line, cited }) => `${line}:${cited}`));
  const found: Citation[] = [];
  for (const [at, visible] of layout.lines.entries()) {
    const line = at + 1;
    const text = layout.quoted.get(line) ?? visible;
    const isCode = layout.codeBlocks[at] !== 0 && !pasted.has(line);
    for (const { 0: cited, index } of text.length >= 7 ? text.matchAll(HEX_RUN) : []) {
      if (found.length >= MAX_REMAINING) return found;
      if (taken.has(`${line}:${cited}`)) continue;
      taken.add(`${line}:${cited}`);
      const around = text.slice(Math.max(0, index - 160), index + cited.length + 4);
      const citation = findCitations(around, line, { isCode: true }).findLast(
        (each) => each.citation.cited === cited,
      )?.citation;
      // The old side of a forced update is expected to be gone, and no search for it is worth its cost.
      const certainty = pasted.has(line)
        ? 'unlikely'
        : isCode || citation?.certainty !== 'sure'
          ? citation?.certainty
          : 'doubtful';
      if (citation && certainty) found.push({ ...citation, certainty, isReference: true });
    }
  }
  return found;
}
