import { unique } from '../collections.js';
import { isError, type Result } from '../judge/result.js';
import { count, quote, short } from '../text/quote.js';
import { claimLines, factLines, requestLines } from './comment/claims.js';
import { findingLines, firstLines } from './comment/findings.js';
import { forMaintainer, waiverLines } from './comment/maintainer.js';
import { type Blocks, folded, link, list, more, visibleLines } from './comment/parts.js';
import { proofTable } from './comment/proofs.js';
import { recipe } from './comment/recipe.js';
import { type FindingInReport, sortFindings, toLookAt } from './standing.js';
import { headline, needsLook, unavailableNotes } from './wording.js';

export interface MarkdownOptions {
  /** In characters. Folded detail is cut first, errors last. */
  limit?: number;
  /** Other pull requests on this commit that keep the status from passing. */
  blockedBy?: readonly number[];
}

/** How many rows a folded part may have. Each is tried only if the one before is too long. */
const ROW_LIMITS = [300, 60, 20, 3];
const MAX_OPEN_FACTS = 5;
/** The lines that show without a click, and the rows of each part among them. */
const SIZES = {
  one: { lines: 25, rows: 6 },
  more: { lines: 40, rows: 10 },
};

/** The summary. Whatever a report, a branch or a commit supplied stands in a code span, where it can mention and render nothing. */
export function renderMarkdown(
  result: Result,
  { limit = Number.POSITIVE_INFINITY, blockedBy = [] }: MarkdownOptions = {},
): string {
  let text = '';
  for (const rows of ROW_LIMITS) {
    text = `${shortest(result, opening(result, blockedBy), rows).join('\n\n')}\n`;
    if (text.length <= limit) return text;
  }
  return `${text.slice(0, text.lastIndexOf('\n\n', limit - 1))}\n`;
}

const onlyWarns = ({ mode, verdict }: Result): boolean => mode === 'warn' && verdict === 'rejected';

/** The verdict's icon. It is a coloured light, since ticks are reserved for confirmed facts. */
function statusIcon(result: Result): string {
  if (onlyWarns(result) || needsLook(result)) return '🟡';
  return { verified: '🟢', rejected: '🔴', none: '⚪', error: '⚠️' }[result.verdict];
}

function opening(result: Result, blockedBy: readonly number[]): Blocks {
  const verdict = headline(result).replace(/^\w/, (letter) => letter.toLowerCase());
  const place = result.head && `Checked ${quote(result.branch ?? '')} at \`${short(result.head)}\` against the remote`;
  const things = result.verdict === 'rejected' ? toLookAt(result) : 0;
  const twins = blockedBy.map((number) => `#${number}`).join(', ');
  return [
    onlyWarns(result)
      ? `### ${statusIcon(result)} pushproof, in warn mode: ${verdict.replace(/ rejected$/, ' to look at')}`
      : `### ${statusIcon(result)} pushproof: ${verdict}`,
    result.error
      ? `${result.error} This says nothing about the reports. Comment \`/pushproof recheck\` to try again.`
      : [
          onlyWarns(result) && '**This does not hold up the merge.**',
          place && `${place}${things > 0 ? `: ${count(things, 'more thing')} to look at` : ''}.`,
        ]
          .filter(Boolean)
          .join(' '),
    twins ? `The status belongs to the commit, and ${twins} on the same commit does not pass. Fix or close it.` : '',
  ].filter(Boolean);
}

/** Folds rows away until the rest fits: first the facts, which ask nothing of the reader. */
function shortest(result: Result, head: Blocks, limit: number): Blocks {
  const size = SIZES[result.reports.filter(({ verdict }) => verdict === 'rejected').length > 1 ? 'more' : 'one'];
  for (let [rows, facts] = [size.rows, MAX_OPEN_FACTS]; ; facts = 0) {
    const blocks = [...head, ...body(result, { limit, rows, facts })];
    if (rows === 1 || visibleLines(blocks) <= size.lines) return blocks;
    if (facts === 0) rows--;
  }
}

/** What is false or missing and how to pass, what to look at, and the facts. Then the folded detail. */
function body(result: Result, { limit, rows, facts }: Record<'limit' | 'rows' | 'facts', number>): Blocks {
  const { wrong, doubted, missing, asked, unmentioned, withdrawn, minor } = sortFindings(result);
  const errors = [...wrong, ...missing, ...unmentioned].filter(({ finding }) => isError(finding));
  const section = (title: string, lines: readonly string[], shown = rows): Blocks =>
    lines.length > 0 ? [`#### ${title}`, ...firstLines(lines, shown, limit)] : [];
  const detail = (title: string, lines: readonly string[], noun: string): Blocks =>
    folded(title, [...list(lines.slice(0, limit)), ...more(lines.length - limit, noun)]);
  const linesOf = (items: readonly FindingInReport[]): string[] => findingLines(items, onlyWarns(result));
  const told = new Set([...wrong, ...doubted].map(({ finding }) => finding.message));
  const { contradicted, unchecked } = claimLines(result, told);
  const confirmed = factLines(result);
  const requests = requestLines(result);
  const way = errors.length > 0 ? recipe(result, errors) : [];
  return [
    ...section(wrong.length + contradicted.length > 0 ? 'What is false' : 'What may be false', [
      ...linesOf(wrong),
      ...contradicted,
      ...linesOf(doubted),
    ]),
    ...section('What is missing', linesOf(missing)),
    ...(onlyWarns(result) ? folded('How to fix it', way) : way.length > 0 ? ['#### How to pass', ...way] : []),
    ...(errors.length > 0 ? forMaintainer(result, errors) : []),
    ...section('What was asked for and not found', linesOf(asked)),
    ...section('What no report mentions', linesOf(unmentioned), rows * 2),
    ...section(
      'Changes that the config asks you to see',
      (result.mustMention ?? []).map(({ path, detail, url }) => `${link(quote(path, 200), url)} ${detail}.`),
    ),
    ...section('What was taken back', linesOf(withdrawn)),
    ...waiverLines(result),
    ...(confirmed.length <= facts
      ? section('What was confirmed', confirmed, facts)
      : detail(`${count(confirmed.length, 'fact')} confirmed`, confirmed, 'fact')),
    ...detail(`${count(requests.length, 'request')} to judge by the code`, requests, 'request'),
    ...detail(`${count(unchecked.length, 'claim')} to judge by the code`, unchecked, 'claim'),
    ...detail(
      `Other warnings: ${unique(minor.map(({ finding }) => finding.rule)).join(', ')}`,
      linesOf(minor),
      'warning',
    ),
    ...folded('Commits, log and remote proof', [...proofTable(result, limit), ...unavailableNotes(result)]),
  ];
}
