import { unique } from '../../collections.js';
import type { ReportResult, Result } from '../../judge/result.js';
import { listed, quote, short } from '../../text/quote.js';
import { type Blocks, list, more, sourceLink, table } from './parts.js';

const PROOF_CELLS = { ok: 'checked', missing: '**missing**', wrong: '**wrong**' };
const REPORT_CELLS = {
  verified: 'Passed',
  rejected: '**Rejected**',
  superseded: 'Superseded',
  waived: 'Waived',
  'no-claims': 'No claims',
};

function rowOf(report: ReportResult): string[] {
  const { source, verdict, supersededBy, supplied, commits, claims } = report;
  const [hash = '', ...pasted] = Object.values(report.proofs).map((state) =>
    verdict === 'no-claims' ? '–' : PROOF_CELLS[state],
  );
  const cited = unique(claims.flatMap((claim) => claim.commits)).map((each) => {
    const now = commits.find((commit) => commit.cited === each)?.rewrittenTo;
    return `\`${short(each)}\`${now ? ` (now \`${short(now)}\`)` : ''}`;
  });
  const isSupplied = supplied !== undefined && verdict !== 'no-claims';
  return [
    `${sourceLink(source)}${source.author && !source.path ? ` by ${quote(source.author)}` : ''}`,
    report.proofs.hash === 'ok' ? listed(cited, 5) || (isSupplied ? 'supplied' : '–') : hash,
    ...pasted.map((state) => (isSupplied && state === PROOF_CELLS.ok ? 'supplied' : state)),
    supersededBy ? `Superseded by ${sourceLink(supersededBy)}` : REPORT_CELLS[verdict],
  ];
}

/** Each report's three proofs, and the log that the gate took for those that need paste none. */
export function proofTable({ reports, branch, head }: Result, limit: number): Blocks {
  const tells = ({ verdict, supplied, commits }: ReportResult): boolean =>
    verdict !== 'verified' || !supplied || commits.length > 0;
  const shown = (reports.some(tells) ? reports : [])
    .toSorted((one, other) => Number(other.verdict === 'rejected') - Number(one.verdict === 'rejected'))
    .slice(0, limit);
  const log = reports.findLast(({ supplied }) => supplied)?.supplied ?? [];
  return [
    ...table(['Report', 'Pushed commits', 'Git log', 'Remote proof', 'Verdict'], shown.map(rowOf)),
    ...more(reports.length - limit, 'report'),
    ...(log.length > 0 ? [`The gate took the log itself. The remote has ${quote(branch ?? '')} at \`${head}\`.`] : []),
    ...list(log.map(({ sha, subject }) => `\`${short(sha)}\` ${quote(subject)}`)),
  ];
}
