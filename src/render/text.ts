import picocolors from 'picocolors';
import type { Finding, ReportResult, Result } from '../judge/result.js';
import { ruleById } from '../rules/index.js';
import { count, excerpt, short } from '../text/quote.js';
import { groupByCause, headline, kindName, timelineOf } from './wording.js';

const COLOURS = { error: 'red', warning: 'yellow', note: 'cyan', good: 'green', dim: 'dim', bold: 'bold' } as const;
const MAX_GROUPS = 50;
const MAX_IN_GROUP = 20;

type Paint = (colour: keyof typeof COLOURS, text: string) => string;

/** The result as a linter would print it: place, severity and rule, then the line and the fix. */
export function renderText(result: Result, useColour = false): string {
  const palette = picocolors.createColors(useColour);
  const paint: Paint = (colour, text) => palette[COLOURS[colour]](text);
  const lines = [
    ...result.reports.flatMap((report) => renderReport(report, paint)),
    ...renderFindings(result.findings, excerpt(result.branch ?? 'branch'), paint),
  ];
  const place = result.branch
    ? ` against ${excerpt(result.branch)}${result.head ? ` at ${short(result.head)}` : ', which is not on the remote'}`
    : '';
  const isGood = result.verdict === 'verified' || result.verdict === 'none';
  const closing = result.error ? `: ${result.error}` : result.verdict === 'none' ? '.' : `${place}.`;
  return [...lines, paint(isGood ? 'good' : 'error', `${isGood ? '✔' : '✖'} ${headline(result)}${closing}`), ''].join(
    '\n',
  );
}

function nameOf({ source }: ReportResult): string {
  if (source.path) return excerpt(source.path, 200);
  return source.kind === 'stdin'
    ? '<stdin>'
    : `${kindName(source).toLowerCase()}${source.kind === 'description' ? '' : ` ${source.id}`}`;
}

function renderReport(report: ReportResult, paint: Paint): string[] {
  const name = nameOf(report);
  const { verdict, claims, source, waiver } = report;
  const rejected = claims.filter((claim) => claim.verdict === 'rejected').length;
  const tally =
    verdict === 'no-claims'
      ? 'no claims'
      : `${verdict}, ${verdict === 'rejected' && claims.length > 0 ? `${rejected} of ` : ''}${count(claims.length, 'claim')}`;
  const leaning = claims.filter(({ backing }) => backing === 'report').length;
  const details = [
    leaning > 0 && `${leaning} backed by the report's commit only`,
    source.author && `by ${excerpt(source.author)}`,
    waiver && `waived by ${excerpt(waiver.by)}: ${waiver.reason}`,
    source.path ? undefined : source.url,
  ];
  const title = [`${paint('bold', name)}: ${tally}`, ...details.filter(Boolean)].join(' · ');
  const isSettled = verdict === 'superseded' || verdict === 'waived';
  return [title, '', ...(isSettled ? [] : renderFindings(report.findings, name, paint))];
}

function renderFindings(findings: readonly Finding[], name: string, paint: Paint): string[] {
  const groups = groupByCause(findings);
  const lines = groups
    .slice(0, MAX_GROUPS)
    .flatMap((group) => [
      ...group.findings
        .slice(0, MAX_IN_GROUP)
        .flatMap((finding) => [
          `${name}${finding.line ? `:${finding.line}` : ''}: ${paint(finding.severity, finding.severity)} ${paint('dim', `[${finding.rule}]`)} ${finding.message}`,
          ...(finding.excerpt && !ruleById(finding.rule).hidesLine
            ? [paint('dim', `  ${finding.line} | ${finding.excerpt}`)]
            : []),
          ...(finding.timeline ? [`  when: ${timelineOf(finding)}`] : []),
        ]),
      ...(group.findings.length > MAX_IN_GROUP
        ? [`  and ${group.findings.length - MAX_IN_GROUP} more like these`]
        : []),
      ...(group.findings[0]?.severity === 'note'
        ? []
        : [`  fix: ${group.advice}`, ...group.commands.map((command) => `    ${paint('bold', command)}`)]),
      '',
    ]);
  return groups.length > MAX_GROUPS
    ? [...lines, `${count(groups.length - MAX_GROUPS, 'more problem')}; --format json lists them.`, '']
    : lines;
}
