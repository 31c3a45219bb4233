import type { Claim, Report } from '../types.js';

const opensWithChangedFile = ({ subjects, text }: Claim): boolean =>
  subjects.some(
    (subject) =>
      subject.kind === 'path' && subject.certainty === 'sure' && text.replace(/^`/, '').startsWith(subject.text),
  );

/** A handoff's list of changed files or new code makes claims, as a description's does. Its present tense and imperatives do not. */
export function asHandoff(report: Report): Report {
  const headings = report.labels.filter(({ isHeading }) => isHeading);
  const isListedAsNew = ({ subjects, text, line }: Claim): boolean =>
    subjects.length > 0 &&
    text.startsWith('`') &&
    /^\W*new\b/i.test(headings.findLast((heading) => heading.line < line)?.text ?? '');
  const listed = report.described.filter((claim) => opensWithChangedFile(claim) || isListedAsNew(claim));
  if (listed.length === 0) return report;
  return { ...report, claims: [...report.claims, ...listed].sort((one, other) => one.line - other.line) };
}
