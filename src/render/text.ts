import picocolors from 'picocolors';
import { unique } from '../collections.js';
import { type Finding, isError, type ReportResult, type Result } from '../judge/result.js';
import { ruleById } from '../rules/index.js';
import { count, excerpt, listed, short } from '../text/quote.js';
import { claimsOfWork, confirmedFacts } from './standing.js';
import {
  describeSummary,
  groupByCause,
  headline,
  kindName,
  needsLook,
  placeName,
  timelineOf,
  unavailableNotes,
} from './wording.js';

const COLOURS = { error: 'red', warning: 'yellow', note: 'cyan', good: 'green', dim: 'dim', bold: 'bold' } as const;
const MAX_GROUPS = 50;
const MAX_IN_GROUP = 20;
const MAX_CLAIMS = 20;

type Paint = (colour: keyof typeof COLOURS, text: string) => string;

/** The result as a linter would print it: place, severity and rule, then the line and the fix. */
export function renderText(result: Result, useColour = false): string {
  const palette = picocolors.createColors(useColour);
  const paint: Paint = (colour, text) => palette[COLOURS[colour]](text);
  const lines = [
    ...result.reports.flatMap((report) => renderReport(report, result, paint)),
    ...renderFindings(result.findings, excerpt(result.branch ?? 'branch'), paint),
    ...unavailableNotes(result),
  ];
  const place = result.branch
    ? `. Checked against ${excerpt(result.branch)}${result.head ? ` at ${short(result.head)}` : ', which is not on the remote'}`
    : '';
  const isGood = result.verdict === 'verified' || result.verdict === 'none';
  const [colour, mark] = needsLook(result)
    ? (['warning', '!'] as const)
    : isGood
      ? (['good', '✔'] as const)
      : (['error', '✖'] as const);
  const closing = result.error ? `: ${result.error}` : result.verdict === 'none' ? '.' : `${place}.`;
  return [...lines, paint(colour, `${mark} ${headline(result)}${closing}`), ''].join('\n');
}

function nameOf({ source }: ReportResult): string {
  if (source.path) return excerpt(source.path, 200);
  return source.kind === 'stdin'
    ? '<stdin>'
    : `${kindName(source).toLowerCase()}${source.kind === 'description' ? '' : ` ${source.id}`}`;
}

function renderReport(report: ReportResult, result: Result, paint: Paint): string[] {
  const name = nameOf(report);
  const { verdict, source, waiver } = report;
  const work = claimsOfWork(report);
  const claims = work.length > 0 ? work : report.claims;
  // What it leaves out may still block.
  const passed = result.findings.some(isError) ? 'nothing false' : 'passed';
  const tally =
    verdict === 'no-claims'
      ? 'no claims'
      : `${verdict === 'verified' ? passed : verdict}, ${count(claims.length, 'claim')}`;
  const leaning = claims.filter(({ backing }) => backing === 'report').length;
  const details = [
    leaning > 0 && `${leaning} with no commit cited`,
    source.author && `by ${excerpt(source.author)}`,
    waiver && `waived by ${excerpt(waiver.by)}: ${waiver.reason}`,
    source.path ? undefined : source.url,
  ];
  const title = [`${paint('bold', name)}: ${tally}`, ...details.filter(Boolean)].join(' · ');
  const isSettled = verdict === 'superseded' || verdict === 'waived';
  const supports = isSettled && !report.isCured ? [] : claimLines({ ...report, claims }, paint);
  return [title, ...supports, '', ...(isSettled ? [] : renderFindings(report.findings, name, paint))];
}

/** The facts that were checked, and the claims that they do not settle. What is false is in the findings below. */
function claimLines({ claims, supplied = [] }: ReportResult, paint: Paint): string[] {
  const described = new Set<string | undefined>();
  const facts = confirmedFacts(claims).map(
    ({ text, place }) =>
      `  ${paint('good', '✔')} ${text}${place?.line ? paint('dim', ` → ${excerpt(placeName(place), 120)}`) : ''}`,
  );
  const open = claims.filter(({ support }) => support !== 'confirmed');
  const lines = open.slice(0, MAX_CLAIMS).map(({ line, text, support, shown = [], commit, limit }) => {
    const grounds = [
      listed(unique(shown.map((each) => excerpt(placeName(each), 120)))),
      limit && `not read: ${limit}`,
      commit && !described.has(commit.sha) && describeSummary(commit),
    ].filter(Boolean);
    described.add(commit?.sha);
    const mark = support === 'unchecked' ? paint('dim', '? unchecked') : paint('error', '✖ contradicted');
    return `  ${mark}, line ${line}: ${text}${grounds.length > 0 ? paint('dim', ` → ${grounds.join('; ')}`) : ''}`;
  });
  return [
    ...lines,
    ...(open.length > MAX_CLAIMS ? [`  and ${count(open.length - MAX_CLAIMS, 'more claim')}`] : []),
    ...facts.slice(0, MAX_CLAIMS),
    ...(facts.length > MAX_CLAIMS ? [`  and ${count(facts.length - MAX_CLAIMS, 'more fact')}`] : []),
    ...(supplied.length > 0 ? ['  The log, as the remote has it:'] : []),
    ...supplied.map(({ sha, subject }) => paint('dim', `    ${short(sha)} ${subject}`)),
  ];
}

/** Where to report a finding. One about the change itself is at its file. */
function whereIs({ line, place, about }: Finding, report: string): string {
  if (about?.url) return about.url;
  if (line) return `${report}:${line}`;
  return place ? excerpt(placeName(place), 200) : report;
}

function renderFindings(findings: readonly Finding[], name: string, paint: Paint): string[] {
  const groups = groupByCause(findings);
  const lines = groups
    .slice(0, MAX_GROUPS)
    .flatMap((group) => [
      ...group.findings
        .slice(0, MAX_IN_GROUP)
        .flatMap((finding) => [
          `${whereIs(finding, name)}: ${paint(finding.severity, finding.severity)} ${paint('dim', `[${finding.rule}]`)} ${finding.message}`,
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
