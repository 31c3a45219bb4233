import { recogniseFormat } from '../handoff/format.js';
import type { Report } from '../types.js';
import { is, mentions, scan, type Word } from '../vocabulary/lexicon.js';

/** `weak` titles, such as "Checkpoint" and "Run summary", also head people's posts. */
type Strength = 'strong' | 'weak' | undefined;

const SEPARATOR = /[:：(（)[\]—–|·→]| ->? |\. |, (?!please)/;
const MAX_TITLE_LENGTH = 200;

/** How plainly a post presents itself as a status report or a handoff. */
export function presentation(report: Report): Strength {
  const first = report.prose.findIndex((line) => line.trim() !== '') + 1;
  const titles = [
    report.prose[first - 1] ?? '',
    ...report.labels.filter(({ isHeading }) => isHeading).map(({ text }) => text),
  ];
  const strengths = titles.map((title, at) => strengthOf(title.slice(0, MAX_TITLE_LENGTH), at === 0));
  const format = recogniseFormat(report, '');
  // "Status: done" with a commit field is how a script reports.
  const labelled = new Set(report.labels.filter(({ isHeading }) => !isHeading).map(({ line }) => line));
  const fields = report.claims.filter(({ kind, line }) => kind === 'overall' && labelled.has(line));
  const isFilledForm =
    fields.some(({ scopes }) => scopes[0]?.length) && fields.some(({ text }) => is(scan(text)[0], 'weakTitle'));
  if (isFilledForm || strengths.includes('strong') || (format && format.name !== 'BRIEF' && format.missing.length <= 1))
    return 'strong';
  return strengths[0];
}

/** The title must be a whole label, give or take an owner or a date: not "Status report page", nor "CI status report". */
function strengthOf(title: string, opensPost: boolean): Strength {
  const parts = title.split(SEPARATOR).filter((part) => /[^\s#*_]/.test(part));
  const strengths = parts.slice(0, opensPost ? 2 : 1).map((part, at): Strength => {
    const words = scan(part.replace(/[*_]/g, ' ')).filter(
      (word) => word.text === ',' || (word.kind !== 'mark' && !/^#?\d/.test(word.text)),
    );
    const index = words.findIndex((word) => is(word, 'reportTitle', 'weakTitle'));
    const isTagged = at === 0 || (parts[0]?.replace(/^\W+/, '').trim().split(' ').length ?? 0) <= 2;
    if (
      index === -1 ||
      index > 2 ||
      !isTagged ||
      mentions(words.slice(0, index), 'tests', 'determiner', 'hypothetical', 'otherTopic') ||
      !isQualifier(words.slice(index + 1))
    )
      return undefined;
    return mentions(words, 'reportTitle') ? 'strong' : 'weak';
  });
  return strengths.includes('strong') ? 'strong' : strengths.find(Boolean);
}

/** "for the next session", "to @worker-2", "BRIEF". */
function isQualifier([first, ...rest]: readonly Word[]): boolean {
  if (first === undefined || is(first, 'reportTitle', 'weakTitle') || first.kind === 'name') return true;
  if (first.text === 'to')
    return rest.some((word) => word.kind === 'name' || is(word, 'openHeading', 'openNoun', 'labelFiller'));
  return (
    (is(first, 'preposition') && !is(first, 'place') && rest.length <= 5) ||
    (/^[^\0-\u2fff]/.test(first.text) && rest.length <= 2 && !is(first, 'filler'))
  );
}
