import { groupBy } from '../collections.js';
import { type ClaimResult, type Fact, type Finding, isError, type ReportResult, type Result } from '../judge/result.js';
import { isProofLine } from '../report/markers.js';
import { ruleById } from '../rules/index.js';

/** A finding, and the report that has it. One about the whole pull request has none. */
export interface FindingInReport {
  finding: Finding;
  report?: ReportResult;
}

/** The findings that still stand, in the reports' order. */
function standingFindings({ reports, findings }: Result): FindingInReport[] {
  return [
    ...reports
      .filter(({ verdict }) => verdict !== 'waived')
      .flatMap((report) =>
        report.findings
          .filter((finding) => report.verdict !== 'superseded' || (report.isCured && !isError(finding)))
          .map((finding) => ({ finding, report })),
      ),
    ...findings.map((finding) => ({ finding })),
  ];
}

/** Whether a finding is of a missing proof or report, as opposed to a false claim. */
export function isMissingProof({ finding }: FindingInReport): boolean {
  const { lacks, demandsReport } = ruleById(finding.rule);
  return (lacks ?? demandsReport) !== undefined;
}

type Part = 'wrong' | 'doubted' | 'missing' | 'asked' | 'unmentioned' | 'withdrawn' | 'minor';

function partOf(item: FindingInReport): Part | undefined {
  const { severity, rule } = item.finding;
  const { part, listsOmissions, contradicts, disputesReport, needsLook } = ruleById(rule);
  if (listsOmissions) return 'unmentioned';
  if (severity === 'error') return isMissingProof(item) ? 'missing' : 'wrong';
  if (part) return part;
  if (severity === 'note') return undefined;
  return contradicts || disputesReport || needsLook ? 'doubted' : 'minor';
}

/** The standing findings, by the part of the comment that shows them. */
export function sortFindings(result: Result): Record<Part, FindingInReport[]> {
  const parts = groupBy(standingFindings(result), partOf);
  const of = (part: Part): FindingInReport[] => parts.get(part) ?? [];
  return {
    wrong: of('wrong'),
    doubted: of('doubted'),
    missing: of('missing'),
    unmentioned: of('unmentioned'),
    asked: of('asked'),
    withdrawn: of('withdrawn'),
    minor: of('minor'),
  };
}

/** The reports whose claims still speak for the pull request. */
export const standingReports = ({ reports }: Result): ReportResult[] =>
  reports.filter(({ verdict, isCured }) => verdict === 'verified' || verdict === 'rejected' || isCured);

/** A report's claims without the line that `prove` prints, which says nothing of the change. */
export const claimsOfWork = ({ claims }: ReportResult): ClaimResult[] =>
  claims.filter(({ text, support }) => support === 'contradicted' || !isProofLine(text));

/** Each fact once. That a file is edited tells the least, so those come last. */
export function confirmedFacts(claims: readonly ClaimResult[]): Fact[] {
  const facts = new Map(
    claims.flatMap(({ facts = [] }) => facts).map((fact) => [`${fact.text} ${fact.place?.path}`, fact]),
  );
  return [...facts.values()].sort(
    (one, other) => Number(one.text.endsWith(' edited')) - Number(other.text.endsWith(' edited')),
  );
}

/** How many things a reviewer should look at, besides the errors. One whose rule is off counts too, if it is false. */
export function toLookAt(result: Result): number {
  const { doubted, asked, unmentioned, withdrawn } = sortFindings(result);
  const findings = [...doubted, ...asked, ...unmentioned, ...withdrawn].map(({ finding }) => finding);
  const contradictions = standingReports(result).flatMap(({ claims, verdict }) =>
    verdict === 'rejected' ? [] : claims.flatMap(({ contradiction }) => contradiction ?? []),
  );
  return new Set([...findings.filter((each) => !isError(each)).map(({ message }) => message), ...contradictions]).size;
}
