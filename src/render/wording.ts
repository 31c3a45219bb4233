import { groupBy, unique } from '../collections.js';
import type { Source } from '../history/types.js';
import { type CommitSummary, type Finding, isError, type Result, type Shown } from '../judge/result.js';
import { type RuleId, ruleById } from '../rules/index.js';
import { count, LISTED, listed, quote, short } from '../text/quote.js';
import { toLookAt } from './standing.js';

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
const demandedReport = (findings: readonly Finding[]): string | undefined =>
  findings.map(({ rule }) => ruleById(rule).demandsReport).find(Boolean);

/** Whether a passing report has faulty proof, which a lowered or disabled rule let through. */
const hasFaultyProof = (result: Result): boolean =>
  result.reports.some(
    ({ verdict, proofs }) => verdict === 'verified' && Object.values(proofs).some((state) => state !== 'ok'),
  );

export const needsLook = (result: Result): boolean =>
  result.verdict === 'verified' && (toLookAt(result) > 0 || hasFaultyProof(result));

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
  const things = toLookAt(result);
  const parts = [
    hasFaultyProof(result) && 'with faulty proof',
    things > 0 && `${count(things, 'thing')} to look at`,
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

/** Sorts commands: fetch and pull, then push, then those that only print. */
export function inRunningOrder(commands: readonly string[]): string[] {
  const rank = (command: string): number =>
    [/^git (?:fetch|pull)/, /^git push/, /^git (?!log --oneline -5$|rev-parse|ls-remote)/, /^/].findIndex((each) =>
      each.test(command),
    );
  return commands.toSorted((one, other) => rank(one) - rank(other));
}

export function groupByCause(findings: readonly Finding[]): Group[] {
  const groups = groupBy(findings, ({ severity, cause, rule, fix }) => `${severity} ${cause ?? `${rule} ${fix}`}`);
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
