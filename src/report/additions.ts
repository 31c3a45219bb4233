import { unique } from '../collections.js';
import { unseal } from '../text/prose.js';
import { stemOf } from '../text/words.js';
import { evidenceKey } from './substance.js';
import { type Claim, needsProof, type Report, type Subject } from './types.js';

/** What one clause says was done, by the stems of its words. */
interface Clause {
  verb: string;
  words: ReadonlySet<string>;
}

const JOINED = /;|,? (?:and|plus|as well as|along with) /;
const FILLER =
  /^(?:the|for|from|with|that|this|these|those|its|our|new|now|also|into|all|any|are|was|were|has|have|been|not|when|which|commit)$/;
const MAX_COMPARED_CLAIMS = 500;

function clausesOf({ text }: Claim): Clause[] {
  const pieces = unique(
    unseal(text)
      .toLowerCase()
      .split(JOINED)
      .map((piece) => piece.trim()),
  );
  return pieces.flatMap((piece) => {
    const all = (
      piece.replace(/https?:\S+|\b[\da-f]{7,64}\b/g, '').match(/[\u3040-\ud7af]{2}|[\p{L}\p{N}]{3,}/gu) ?? []
    )
      .filter((word) => !FILLER.test(word))
      .map(stemOf);
    const [verb, ...rest] = all;
    return verb ? [{ verb, words: new Set(rest.length > 0 ? rest : all) }] : [];
  });
}

const shared = (one: Clause, other: Clause): number => [...one.words].filter((word) => other.words.has(word)).length;

/** The claims of a report that an older revision did not make, in any words: those with a new hash, subject or clause. */
export function addedClaims(current: Report, older: Report): Set<Claim> {
  const before = older.claims.filter(needsProof);
  const sayingOf = ({ text, kind, scopes }: Claim): string =>
    `${kind} ${unseal(text).replace(/\s+/g, ' ')} ${scopes.map((scope) => scope[0]?.cited)}`;
  const [said, saying] = [new Set(before.map(sayingOf)), new Set(current.claims.map(sayingOf))];
  const changed = current.claims.filter((claim) => needsProof(claim) && !said.has(sayingOf(claim)));
  if (changed.length > MAX_COMPARED_CLAIMS) return new Set(changed);

  const hashes = new Set(
    before.flatMap(({ scopes }) => unique(scopes).flat()).map(({ cited }) => cited.slice(0, 7).toLowerCase()),
  );
  const keyOf = ({ kind, text, action }: Subject): string =>
    `${kind} ${kind === 'tests' ? '' : text} ${action === 'removed'}`;
  const subjects = new Set(before.flatMap((claim) => claim.subjects.map(keyOf)));
  const known = before.slice(0, MAX_COMPARED_CLAIMS).flatMap(clausesOf);
  // A clause that still stands as it was cannot also have been reworded into another.
  const reworded = new Set(
    before
      .filter((claim) => !saying.has(sayingOf(claim)))
      .slice(0, MAX_COMPARED_CLAIMS)
      .flatMap(clausesOf),
  );
  const isNew = (clause: Clause): boolean => {
    const [nearest] = [...reworded].sort((one, other) => shared(clause, other) - shared(clause, one));
    if (nearest && shared(clause, nearest) > 0) return !reworded.delete(nearest);
    return !known.some((each) => each.verb === clause.verb && shared(clause, each) === clause.words.size);
  };
  const adds = (claim: Claim): boolean =>
    [
      claim.scopes.some((scope) => scope.some(({ cited }) => !hashes.has(cited.slice(0, 7).toLowerCase()))),
      claim.subjects.some(
        (subject) => subject.kind !== 'ci' && subject.action !== 'mentioned' && !subjects.has(keyOf(subject)),
      ),
      claim.kind === 'work' || claim.kind === 'absence'
        ? clausesOf(claim).filter(isNew).length > 0
        : before.length === 0,
      claim.kind === 'absence' && !before.some(({ kind }) => kind === 'absence'),
    ].includes(true);
  return new Set(changed.filter(adds));
}

export const addsTo = (current: Report, older: Report): boolean =>
  evidenceKey(current) !== evidenceKey(older) || addedClaims(current, older).size > 0;

/** Whether an older revision is where the report dates from. Test results and scopes date only one that has nothing else. */
export function wasSaidIn(current: Report, older: Report): boolean {
  if (current.evidence.length > 0 || current.claims.some(needsProof)) return !addsTo(current, older);
  const said = new Set(older.claims.map(({ text }) => text));
  return current.claims.every(({ text }) => said.has(text));
}
