import { defined, someOf, unique } from '../../collections.js';
import type { Citation } from '../../report/types.js';
import type { BackedClaim, Location, ResolvedReport } from '../../resolve/types.js';
import { onBranch } from '../../resolve/types.js';
import { isProofLine } from './claims.js';

type Elsewhere = Location & { state: 'elsewhere' };

/** Whether prose puts a commit on the branch or pull request that has it, beside other work that is on this branch. */
export async function isTruthfullyPlaced(
  report: ResolvedReport,
  citation: Citation,
  { sha, allRefs }: Elsewhere,
): Promise<boolean> {
  const { parsed, target, repository, claims, locations } = report;
  const isHere = ({ claim, commits }: BackedClaim): boolean =>
    claim.kind === 'work' && commits.every((each) => onBranch(locations.get(each)));
  if (!claims.some(isHere) || isProofLine(parsed.lines[citation.line - 1] ?? '')) return false;
  if (target.base && (await repository.reaches(target.base.sha, sha))) return false;
  const text = wordsAround(report, citation);
  const branches = (text.match(/[^\s`'"*()[\],;|]+/g) ?? []).map(
    (word) => `refs/heads/${word.replace(/^(?:origin\/|.*\/tree\/)|[.:]+$/g, '')}`,
  );
  const pulls = [...text.matchAll(/(?:#|\bPR ?|\bpull request |\/pull\/)(\d+)/gi)].map(
    ([, number]) => `refs/pull/${number}/head`,
  );
  return someOf(defined(unique([...branches, ...pulls]).map((ref) => allRefs.get(ref))), (tip) =>
    repository.reaches(tip, sha),
  );
}

/** The lines of the citation's own claims, and those of its section that no other commit's claim holds. */
function wordsAround({ parsed, claims }: ResolvedReport, citation: Citation): string {
  const headings = parsed.labels.filter(({ isHeading }) => isHeading).map(({ line }) => line);
  const from = headings.findLast((line) => line <= citation.line) ?? 1;
  const to = headings.find((line) => line > citation.line) ?? parsed.prose.length + 1;
  const lines = [...parsed.prose];
  for (const { claim, commits } of claims)
    if (commits.length > 0 && !commits.includes(citation) && claim.line !== citation.line)
      lines.fill('', claim.line - 1, claim.lastLine);
  return lines.slice(from - 1, to - 1).join('\n');
}
