import { unseal } from '../../text/prose.js';
import type { Claim, Report } from '../types.js';
import { needsProof } from '../types.js';

/** The headings under which `pushproof handoff` writes what is not done work. */
const OTHER_PARTS =
  /^(?:Goal|(?:State: )?in progress|Decisions|Beliefs|Blockers|What is broken|Next(?: Steps)?|Warnings)$/i;

/**
 * Reads a report as a handoff: lists of changed files or new code become claims, and imperatives do not. Under a heading such
 * as Beliefs, work is claimed only with a commit or a name.
 */
export function asHandoff(report: Report): Report {
  const headings = report.labels.filter(({ isHeading }) => isHeading).slice(0, 1000);
  const isInOtherPart = (claim: Claim): boolean =>
    claim.kind !== 'absence' &&
    needsProof(claim) &&
    (claim.certainty !== 'sure' || claim.subjects.length === 0) &&
    !claim.scopes[0]?.length &&
    OTHER_PARTS.test(unseal(headings.findLast(({ line }) => line < claim.line)?.text ?? ''));
  const listed = report.described.filter(
    ({ subjects: [first], text }) =>
      first?.certainty === 'sure' && unseal(text).replace(/^`/, '').startsWith(first.text),
  );
  const claims = [...report.claims, ...listed].filter((claim) => !isInOtherPart(claim));
  return { ...report, claims: claims.sort((one, other) => one.line - other.line) };
}
