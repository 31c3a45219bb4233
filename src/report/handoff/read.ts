import type { Claim, Report } from '../types.js';

const opensWithChangedFile = ({ subjects, text }: Claim): boolean =>
  subjects.some(
    (subject) =>
      subject.kind === 'path' && subject.certainty === 'sure' && text.replace(/^`/, '').startsWith(subject.text),
  );

/** A handoff's list of changed files makes claims, as a description's does. Its present tense and imperatives do not. */
export function asHandoff(report: Report): Report {
  const listed = report.described.filter(opensWithChangedFile);
  if (listed.length === 0) return report;
  return { ...report, claims: [...report.claims, ...listed].sort((one, other) => one.line - other.line) };
}
