import { unseal } from '../../text/prose.js';
import type { Report } from '../types.js';

/** Reads a report as a handoff: lists of changed files or new code become claims, and imperatives do not. */
export function asHandoff(report: Report): Report {
  const listed = report.described.filter(
    ({ subjects: [first], text }) =>
      first?.certainty === 'sure' && unseal(text).replace(/^`/, '').startsWith(first.text),
  );
  if (listed.length === 0) return report;
  return { ...report, claims: [...report.claims, ...listed].sort((one, other) => one.line - other.line) };
}
