import { once } from '../collections.js';
import type { Judged } from '../judge/judge.js';
import { isError } from '../judge/result.js';
import { digestOf } from '../text/digest.js';
import type { Prose } from '../text/prose.js';
import { excerpt } from '../text/quote.js';
import type { Memory } from './memory.js';

type FalseClaim = NonNullable<Memory['falseClaims']>[number];

const MAX_REMEMBERED = 10;

/** A claim's key. It ignores hashes, so that correcting one leaves it the same claim. */
const keyOf = (line: Prose | undefined): string =>
  digestOf(excerpt(line ?? '', 1000).replace(/\b[\da-f]{7,64}\b|[^\p{L}\p{N}]/gu, ''));

/** The false claims to remember: those withdrawn with no new commit, then those rejected now. */
export function trackFalseClaims(
  recalled: readonly FalseClaim[],
  judged: readonly Judged[],
  head: string,
): FalseClaim[] {
  const standing = judged.filter(({ result }) => result.verdict !== 'superseded' || result.isCured);
  const rejected = standing.flatMap(({ report, result }) => {
    const errors = result.verdict === 'rejected' ? result.findings.filter(isError) : [];
    return (errors.length > 0 ? result.claims.filter(({ contradiction }) => contradiction) : [])
      .slice(0, MAX_REMEMBERED)
      .flatMap(({ line, text, contradiction }) => {
        const rule = errors.find(({ message }) => message === contradiction)?.rule;
        return rule ? { key: keyOf(report.parsed.lines[line - 1]), text, rule, head } : [];
      });
  });
  const said = once(
    () => new Set(standing.flatMap(({ report }) => (report.handoff ?? report.parsed).lines.map(keyOf))),
  );
  const withdrawn = recalled
    .filter(
      (each) =>
        (each.head ?? head) === head && !said().has(each.key) && !rejected.some(({ text }) => text === each.text),
    )
    .map((each) => ({ ...each, head: undefined }));
  return [...withdrawn, ...rejected].slice(-MAX_REMEMBERED);
}
