import { defined, someOf, unique } from '../../collections.js';
import { baseAt } from '../../history/branch.js';
import { PULL_REF } from '../../history/merged-pulls.js';
import { type BackedClaim, type Location, onBranch, type ResolvedReport } from '../../history/types.js';
import { isProofLine } from '../../report/markers.js';
import { placesIn } from '../../report/places.js';
import type { Citation } from '../../report/types.js';
import { hasFileName } from '../../text/file-kinds.js';
import { type Prose, seal } from '../../text/prose.js';

type Elsewhere = Location & { state: 'elsewhere' };

/** Whether prose puts a commit on the branch or pull request that has it, beside other work that is on this branch. */
export async function isTruthfullyPlaced(
  report: ResolvedReport,
  citation: Citation,
  { sha, ref, allRefs }: Elsewhere,
): Promise<boolean> {
  const { parsed, target, repository, claims, locations } = report;
  const isHere = ({ claim, commits }: BackedClaim): boolean =>
    claim.kind === 'work' && commits.every((each) => onBranch(locations.get(each)));
  if (!claims.some(isHere) || isProofLine(parsed.lines[citation.line - 1])) return false;
  const hasIt = async (tip?: string): Promise<boolean> => tip !== undefined && repository.reaches(tip, sha);
  const hasLanded = await hasIt(target.base?.sha);
  if (hasLanded && (await hasIt(await baseAt(report, report.timing.writtenAt)))) return false;
  const { words, pulls: numbers, branch: named } = placesIn(linesAround(report, citation));
  const refOf = (name: string): string => `refs/heads/${name}`;
  const branches = words.filter((each) => each !== target.base?.name).map(refOf);
  const pulls = numbers.map((number) => `refs/pull/${number}/head`);
  if (await someOf(defined(unique([...branches, ...pulls]).map((each) => allRefs.get(each))), hasIt)) return true;
  // A branch is often deleted once it is merged. Then only the base or its pull request still has the commit.
  return named !== undefined && !hasFileName(named) && !allRefs.has(refOf(named)) && (hasLanded || PULL_REF.test(ref));
}

/** The lines of the citation's own claims, and those of its section that no other commit's claim holds. */
function linesAround({ parsed, claims }: ResolvedReport, citation: Citation): Prose[] {
  const headings = parsed.labels.filter(({ isHeading }) => isHeading).map(({ line }) => line);
  const from = headings.findLast((line) => line <= citation.line) ?? 1;
  const to = headings.find((line) => line > citation.line) ?? parsed.prose.length + 1;
  const lines = [...parsed.prose];
  for (const { claim, commits } of claims)
    if (commits.length > 0 && !commits.includes(citation) && claim.line !== citation.line)
      lines.fill(seal(''), claim.line - 1, claim.lastLine);
  return lines.slice(from - 1, to - 1);
}
