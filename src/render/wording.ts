import { groupBy, unique } from '../collections.js';
import type { ClaimResult, CommitSummary, ReportResult, Shown, Support } from '../judge/result.js';
import { type Finding, isError, type Result } from '../judge/result.js';
import type { Source } from '../resolve/types.js';
import { type RuleId, ruleById } from '../rules/index.js';
import { isProofLine } from '../rules/support/claims.js';
import { count, LISTED, listed, quote, short } from '../text/quote.js';

const KIND_NAMES: Record<Source['kind'], string> = {
  description: 'Description',
  comment: 'Comment',
  review: 'Review',
  'review-comment': 'Review comment',
  file: 'File',
  stdin: 'Report',
};

export const kindName = ({ kind }: Source): string => KIND_NAMES[kind];

/** Says that a report must be posted, if one of the findings means that. */
export const demandedReport = (findings: readonly Finding[]): string | undefined =>
  findings.map(({ rule }) => ruleById(rule).demandsReport).find(Boolean);

/** The reports whose claims still speak for the pull request. */
export const standingReports = ({ reports }: Result): ReportResult[] =>
  reports.filter(({ verdict, isCured }) => verdict === 'verified' || verdict === 'rejected' || isCured);

/** A report's claims without the line that `prove` prints, which says nothing of the change. */
export const claimsOfWork = ({ claims }: ReportResult): ClaimResult[] =>
  claims.filter(({ text, support }) => support === 'contradicted' || !isProofLine(text));

/** The claims that still speak for the pull request. One that several reports repeat is there once. */
export function standingClaims(result: Result): { claim: ClaimResult; report: ReportResult }[] {
  const all = standingReports(result).flatMap((report) => claimsOfWork(report).map((claim) => ({ claim, report })));
  const same = groupBy(all, ({ claim }) => `${claim.support} ${claim.text} ${claim.commits}`);
  return [...same.values()].flatMap((group) => group.slice(0, 1));
}

/** How much was confirmed, and how much was left out. */
export function tallyOf(result: Result): string {
  const claims = standingClaims(result);
  const confirmed = claims.filter(({ claim }) => claim.support === 'confirmed');
  const { length: quiet } = result.findings.filter(({ rule }) => ruleById(rule).listsOmissions);
  return [
    claims.length > 0 && `${confirmed.length} of ${count(claims.length, 'claim')} confirmed`,
    quiet > 0 && `${count(quiet, 'change')} not mentioned`,
  ]
    .filter(Boolean)
    .join(', ');
}

/** Why a passing result may not be called verified: a rule that was lowered, or is only a warning, found a fault. */
export function flawOf(result: Result): string | undefined {
  if (result.verdict !== 'verified') return undefined;
  const reports = standingReports(result);
  const contradicted = reports.flatMap(({ claims }) => claims).filter(({ support }) => support === 'contradicted');
  if (contradicted.length > 0) return count(contradicted.length, 'contradicted claim');
  if (reports.some(({ findings }) => findings.some(({ rule }) => ruleById(rule).disputesReport)))
    return 'a report that does not fit the change';
  return reports.some(
    ({ verdict, proofs }) => verdict === 'verified' && Object.values(proofs).some((state) => state !== 'ok'),
  )
    ? 'faulty proof'
    : undefined;
}

export function supportTally(claims: readonly ClaimResult[]): string {
  const words = { contradicted: 'contradicted', confirmed: 'confirmed by the diff', unchecked: 'unchecked' };
  const groups = groupBy(claims, ({ support }) => support);
  return Object.entries(words)
    .flatMap(([support, said]) => {
      const { length } = groups.get(support as Support) ?? [];
      return length > 0 ? `${length} ${said}` : [];
    })
    .join(', ');
}

export const placeName = ({ path, line, isRemoved }: Pick<Shown, 'path' | 'line' | 'isRemoved'>): string =>
  line && !isRemoved ? `${path}:${line}` : path;

export function describeSummary({ sha, subject, files, fileCount }: CommitSummary): string {
  const names = Array.from({ length: fileCount }, (_, at) => (at < LISTED ? quote(files[at] ?? '') : ''));
  return `\`${short(sha)}\` ${quote(subject)}, ${fileCount > 0 ? `in ${listed(names)}` : 'which is empty'}`;
}

const UNAVAILABLE = {
  'edit-history': 'The forge gives no edit history, so it is unchecked who edited a post, and when a claim was added.',
  'push-history':
    'The forge gives no push history for this branch, so stale evidence, and a reply with no push behind it, can only warn.',
};

export const unavailableNotes = ({ unavailable = [] }: Result): string[] =>
  unavailable.map((each) => UNAVAILABLE[each]);

/** The verdict in a few words. */
export function headline(result: Result): string {
  const { verdict, reports, findings } = result;
  const having = (wanted: string): number => reports.filter((report) => report.verdict === wanted).length;
  if (verdict === 'error') return 'Could not check';
  if (verdict === 'none') return 'No report to verify';
  if (verdict === 'rejected') {
    if (having('rejected') > 0) return `${count(having('rejected'), 'report')} rejected`;
    return demandedReport(findings) ?? 'Rejected';
  }
  const flaw = flawOf(result);
  const parts = [
    flaw && `with ${flaw}`,
    tallyOf(result),
    having('waived') > 0 && `${count(having('waived'), 'report')} waived`,
  ];
  return ['Passed', ...parts].filter(Boolean).join(', ');
}

/** The rules that block, each once. */
export function blockingRules({ reports, findings }: Result): RuleId[] {
  const standing = [
    ...findings,
    ...reports.filter(({ verdict }) => verdict === 'rejected').flatMap((report) => report.findings),
  ];
  return [...new Set(standing.filter(isError).map(({ rule }) => rule))];
}

export const lacksOnlyProof = (result: Result): boolean => blockingRules(result).every((rule) => ruleById(rule).lacks);

/** Findings with one cause, and the one fix that serves them all. */
export interface Group {
  findings: Finding[];
  advice: string;
  commands: string[];
}

/** Catching up comes before a push, and both before what only prints. */
export function inRunningOrder(commands: readonly string[]): string[] {
  const rank = (command: string): number =>
    [/^git (?:fetch|pull)/, /^git push/, /^git (?!log --oneline -5$|rev-parse|ls-remote)/, /^/].findIndex((each) =>
      each.test(command),
    );
  return commands.toSorted((one, other) => rank(one) - rank(other));
}

export function groupByCause(findings: readonly Finding[]): Group[] {
  const groups = new Map<unknown, Finding[]>();
  for (const finding of findings) {
    const key = `${finding.severity} ${finding.cause ?? `${finding.rule} ${finding.fix}`}`;
    const group = groups.get(key);
    if (group) group.push(finding);
    else groups.set(key, [finding]);
  }
  return [...groups.values()].map((members) => {
    const fixes = [...new Set(members.map(({ fix }) => fix))].map((fix) => fix.split('\n'));
    const commands = unique(fixes.flatMap((lines) => lines.slice(1)));
    return {
      findings: members,
      advice: fixes[0]?.[0] ?? '',
      commands: inRunningOrder(commands),
    };
  });
}

export const timelineOf = ({ timeline = [] }: Finding): string =>
  timeline.map(({ at, event }) => `${at.slice(0, 19).replace('T', ' ')} UTC ${event}`).join(' → ');
