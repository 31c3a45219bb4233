import type { Prose } from '../text/prose.js';
import { unseal } from '../text/prose.js';
import type { Report } from './types.js';

/** The words with which a forge closes an issue on merge. */
const CLOSES =
  /\b(?:close[sd]?|fix(?:e[sd])?|resolve[sd]?):? +(?:[\w.-]+\/[\w.-]+)?(?:#|https?:\/\/\S+\/issues\/)(\d+)\b/gi;

/** The numbers of this repository's issues that a text closes, each with its line. */
export function closedIssues({ prose }: Report): Map<number, number> {
  const found = unseal(prose)
    .slice(0, 2000)
    .flatMap((text, at) =>
      [
        ...text
          .slice(0, 2000)
          .replace(/`[^`]*`/g, '')
          .matchAll(CLOSES),
      ].map(([, issue]) => [Number(issue), at + 1] as const),
    );
  return new Map(found.slice(0, 20));
}

/** The issues that a text closes, and also calls partly done. Each comes with the sentence that says so. */
export function partlyClosed(report: Report): { issue: number; line: number; sentence: Prose }[] {
  const partial = report.statements.filter(({ says }) => says.has('partly'));
  const closed = partial.length > 0 ? [...closedIssues(report)] : [];
  return closed.flatMap(([issue, line]) => {
    const said = partial.find(({ issues, line: at, text }) =>
      issues.length > 0
        ? issues.every((each) => each === issue)
        : closed.length === 1 && (at === line || /\bthe issue\b/i.test(unseal(text))),
    );
    return said ? [{ issue, line, sentence: said.text }] : [];
  });
}
