import { unseal } from '../../text/prose.js';
import { type Claim, lessCertain, needsProof, type Report, type Subject } from '../types.js';
import { GIVEN_KINDS, PARTS_BY_TITLE } from './parts.js';

/** Whether `pushproof handoff` writes what is not done work under this heading. */
const isOtherPart = (heading: string): boolean =>
  GIVEN_KINDS.some((kind) => kind === PARTS_BY_TITLE.get(heading.toLowerCase())?.[0]?.[1]);

/** A handoff's lines are terse, so less will do for a claim that can only warn. */
const MAY_BE_WORK = 0.4;

/** A handoff also tells of scratch files and other pull requests, so a doubtful claim only warns. */
function inDoubt(claim: Claim): Claim {
  // An item that is only a path says that the file is part of the work.
  const isListed = ({ kind, text, action }: Subject): boolean =>
    kind === 'path' && action !== 'removed' && unseal(claim.text).replaceAll('`', '') === text;
  const subjects = claim.subjects.map(
    (each): Subject =>
      isListed(each)
        ? { ...each, action: 'changed', certainty: 'doubtful' }
        : { ...each, certainty: lessCertain(each.certainty, 'doubtful') },
  );
  return { ...claim, subjects, certainty: 'doubtful' };
}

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
    isOtherPart(unseal(headings.findLast(({ line }) => line < claim.line)?.text ?? ''));
  const listed = report.described.filter(
    ({ subjects: [first], text }) =>
      first?.certainty === 'sure' && unseal(text).replace(/^`/, '').startsWith(first.text),
  );
  const isListed = new Set(listed);
  const likely = report.described.filter((claim) => claim.chance > MAY_BE_WORK && !isListed.has(claim)).map(inDoubt);
  const plain = [...report.claims, ...listed].map((claim) =>
    claim.certainty === 'sure' || claim.kind !== 'work' ? claim : inDoubt(claim),
  );
  const claims = [...plain, ...likely].filter((claim) => !isInOtherPart(claim));
  return { ...report, claims: claims.sort((one, other) => one.line - other.line) };
}
