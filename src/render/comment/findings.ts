import { defined, groupBy, unique } from '../../collections.js';
import type { Finding, ReportResult, Result } from '../../judge/result.js';
import { isError } from '../../judge/result.js';
import { ruleById } from '../../rules/index.js';
import { count } from '../../text/quote.js';
import { timelineOf } from '../wording.js';
import type { Blocks } from './parts.js';
import { folded, link, list, more, sourceLink } from './parts.js';

/** A finding, and the report that has it. One about the whole pull request has none. */
export interface Placed {
  finding: Finding;
  report?: ReportResult;
}

const MAX_LINKS = 12;

/** The findings that still stand, in the reports' order. */
export function standingFindings({ reports, findings }: Result): Placed[] {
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

/** Something is absent, as opposed to false. */
export function isLack({ finding }: Placed): boolean {
  const { lacks, demandsReport } = ruleById(finding.rule);
  return (lacks ?? demandsReport) !== undefined;
}

/** One line for each cause, however many reports share it. */
export function findingLines(placed: readonly Placed[], icon: string): string[] {
  const groups = groupBy(
    placed,
    (each) =>
      `${each.finding.rule} ${isLack(each) ? (each.finding.cause ?? each.finding.message) : each.finding.message}`,
  );
  return [...groups.values()].map((group) => {
    const { finding, report } = group[0] as Placed;
    const line =
      finding.line && !(isLack({ finding }) && finding.cause === 'no evidence') ? `, line ${finding.line}` : '';
    const place = report ? `${sourceLink(report.source)}${line}: ` : '';
    const when = finding.timeline ? `<br>🕑 ${timelineOf(finding)}` : '';
    return `${icon}${place}${finding.message}${sameElsewhere(group)} (${finding.rule})${when}`;
  });
}

function sameElsewhere([first, ...rest]: readonly Placed[]): string {
  const others = defined(unique(rest.map(({ report }) => report))).filter((report) => report !== first?.report);
  const lines = rest.filter(({ report }) => report === first?.report).length;
  const links = others.slice(0, MAX_LINKS).map(({ source }, at) => link(String(at + 2), source.url));
  const places = [
    lines > 0 ? count(lines, 'more line') : '',
    others.length > 0
      ? `${count(others.length, 'more report')} (${links.join(', ')}${others.length > MAX_LINKS ? ', …' : ''})`
      : '',
  ].filter(Boolean);
  return places.length > 0 ? ` Likewise ${places.join(' and ')}.` : '';
}

/** The first lines, with the rest behind a click. */
export function firstLines(lines: readonly string[], shown: number, limit: number): Blocks {
  const rest = lines.slice(shown);
  return [
    ...list(lines.slice(0, shown)),
    ...folded(`${rest.length} more`, [...list(rest.slice(0, limit)), ...more(rest.length - limit, 'finding')]),
  ];
}
