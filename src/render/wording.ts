import { type Finding, isError, type Result } from '../judge/result.js';
import type { Source } from '../resolve/types.js';
import { type RuleId, ruleById } from '../rules/index.js';
import { count } from '../text/quote.js';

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

/** The verdict in a few words. */
export function headline({ verdict, reports, findings }: Result): string {
  const having = (wanted: string): number => reports.filter((report) => report.verdict === wanted).length;
  if (verdict === 'error') return 'Could not check';
  if (verdict === 'none') return 'No report to verify';
  if (verdict === 'rejected') {
    if (having('rejected') > 0) return `${count(having('rejected'), 'report')} rejected`;
    return demandedReport(findings) ?? 'Rejected';
  }
  const tallies = ['verified', 'superseded', 'waived'].filter((each) => having(each) > 0);
  return tallies.map((each, at) => `${at === 0 ? count(having(each), 'report') : having(each)} ${each}`).join(', ');
}

/** The rules that block, each once. */
export function blockingRules({ reports, findings }: Result): RuleId[] {
  const standing = [
    ...findings,
    ...reports.filter(({ verdict }) => verdict === 'rejected').flatMap((report) => report.findings),
  ];
  return [...new Set(standing.filter(isError).map(({ rule }) => rule))];
}

export const lacksOnlyProof = (result: Result): boolean =>
  blockingRules(result).every((rule) => ruleById(rule).curedBy === 'any-proof');

/** Findings with one cause, and the one fix that serves them all. */
export interface Group {
  findings: Finding[];
  advice: string;
  commands: string[];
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
    const commands = [...new Set(fixes.flatMap((lines) => lines.slice(1)))];
    // Commands that change something come before those that print the evidence.
    const prints = (command: string): number => Number(/^git (?:log|rev-parse|ls-remote)/.test(command));
    return {
      findings: members,
      advice: fixes[0]?.[0] ?? '',
      commands: commands.sort((one, other) => prints(one) - prints(other)),
    };
  });
}

export const timelineOf = ({ timeline = [] }: Finding): string =>
  timeline.map(({ at, event }) => `${at.slice(0, 19).replace('T', ' ')} UTC ${event}`).join(' → ');
