import { defined, groupBy, unique } from '../../collections.js';
import { type Finding, isError } from '../../judge/result.js';
import { count, quote } from '../../text/quote.js';
import { type FindingInReport, isMissingProof } from '../standing.js';
import { timelineOf } from '../wording.js';
import { type Blocks, folded, link, list, more, placeLink, sourceLink } from './parts.js';

const MAX_LINKS = 12;
const ICONS = { error: '❌ ', warning: '⚠️ ', note: '' };

/** One line for each cause, however many reports share it. */
export function findingLines(items: readonly FindingInReport[], onlyWarns: boolean): string[] {
  const groups = groupBy(
    items,
    (each) =>
      `${each.finding.rule} ${isMissingProof(each) ? (each.finding.cause ?? each.finding.message) : each.finding.message}`,
  );
  return [...groups.values()].map((group) => {
    const { finding, report } = group[0] as FindingInReport;
    const line =
      finding.line && !(isMissingProof({ finding }) && finding.cause === 'no evidence') ? `, line ${finding.line}` : '';
    const source = report ? sourceLink(report.source) : finding.about && link(finding.about.label, finding.about.url);
    const place = source ? `${source}${line}: ` : '';
    const when = finding.timeline ? `<br>🕑 ${timelineOf(finding)}` : '';
    const icon = isMissingProof({ finding }) ? '' : ICONS[onlyWarns && isError(finding) ? 'warning' : finding.severity];
    return `${icon}${place}${linked(finding)}${sameElsewhere(group)} (${finding.rule})${when}`;
  });
}

/** The message, in which the file that it is about links to its line of the diff. */
function linked({ message, place }: Finding): string {
  if (!place?.url) return message;
  const name = [`${place.path}:${place.line}`, place.path]
    .map((text) => quote(text, 200))
    .find((text) => message.includes(text));
  return name ? message.replace(name, () => link(name, place.url)) : `${message} See ${placeLink(place)}.`;
}

function sameElsewhere([first, ...rest]: readonly FindingInReport[]): string {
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
    ...folded(`${rest.length} more`, [...list(rest.slice(0, limit)), ...more(rest.length - limit, 'line')]),
  ];
}
