import { type Prose, unseal } from '../text/prose.js';
import type { Report } from './types.js';

const ISSUE = String.raw`(?:(?<![\w/])(?<slug>[\w.-]+/[\w.-]+)?#|https?://\S+?/(?<linked>[\w.-]+/[\w.-]+)/issues/)(?<number>\d{1,9})\b`;
/** The words with which a forge closes an issue on merge. */
const CLOSES = String.raw`\b(?:close[sd]?|fix(?:e[sd])?|resolve[sd]?):? +`;

function numbersIn(text: Prose | string, slugs: readonly string[], after = ''): number[] {
  const words = unseal(text)
    .slice(0, 2000)
    .replace(/`[^`]*`/g, '');
  return [...words.matchAll(new RegExp(after + ISSUE, 'gi'))]
    .map(({ groups }) => ({ slug: (groups?.slug ?? groups?.linked)?.toLowerCase(), number: Number(groups?.number) }))
    .filter(({ slug }) => !slug || slugs.includes(slug))
    .map(({ number }) => number);
}

const ONLY_CLOSES = new RegExp(`^(?:${CLOSES}${ISSUE}\\W{0,3}(?:and )?)+$`, 'i');

/** Whether a sentence is only closing keywords, such as "Fixes #12", which claim no work. */
export const onlyCloses = (sentence: string): boolean => sentence.length < 300 && ONLY_CLOSES.test(sentence);

/** The numbers of the issues that a sentence names, without other repositories'. `slugs` are in lower case. */
export const namedIssues = (text: Prose, slugs: readonly string[]): number[] => numbersIn(text, slugs);

/** The numbers of this repository's issues that a text closes, each with its line. */
export const closedIssues = ({ prose }: Report, slugs: readonly string[]): Map<number, number> =>
  new Map(
    prose
      .slice(0, 2000)
      .flatMap((text, at) => numbersIn(text, slugs, CLOSES).map((issue) => [issue, at + 1] as const))
      .slice(0, 20),
  );

/** The issues that a text closes, and also calls partly done. Each comes with the sentence that says so. */
export function partlyClosed(
  report: Report,
  slugs: readonly string[],
): { issue: number; line: number; sentence: Prose }[] {
  const partial = report.statements.filter(({ flags }) => flags.has('partly'));
  const closed = partial.length > 0 ? [...closedIssues(report, slugs)] : [];
  return closed.flatMap(([issue, line]) => {
    const said = partial.find(({ line: at, text }) => {
      const issues = namedIssues(text, slugs);
      return issues.length > 0
        ? issues.every((each) => each === issue)
        : closed.length === 1 && (at === line || /\bthe issue\b/i.test(unseal(text)));
    });
    return said ? [{ issue, line, sentence: said.text }] : [];
  });
}
