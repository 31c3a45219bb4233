import { unique } from '../collections.js';
import type { Result } from '../judge/result.js';
import { isError } from '../judge/result.js';
import { count, quote, short } from '../text/quote.js';
import { claimLines } from './comment/claims.js';
import { findingLines, firstLines, type Placed, sortFindings } from './comment/findings.js';
import { forMaintainer, waiverLines } from './comment/maintainer.js';
import type { Blocks } from './comment/parts.js';
import { folded, link, list, more, visibleLines } from './comment/parts.js';
import { proofTable } from './comment/proofs.js';
import { recipe } from './comment/recipe.js';
import { flawOf, headline, tallyOf, unavailableNotes } from './wording.js';

export interface MarkdownOptions {
  /** In characters. Folded detail is cut first, errors last. */
  limit?: number;
  /** Other pull requests on this commit that keep the status from passing. */
  blockedBy?: readonly number[];
}

/** How many rows a folded part may have. Each is tried only if the one before is too long. */
const ROW_LIMITS = [300, 60, 20, 3];
/** The lines that show without a click, and the rows of each part among them. */
const SIZES = {
  clean: { lines: 12, rows: 6 },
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

function needsLook(result: Result): boolean {
  const { doubted, unmentioned } = sortFindings(result);
  return flawOf(result) !== undefined || [...doubted, ...unmentioned].length > 0;
}

/** A tick is kept for what the diff confirms, so the verdict has a light. */
function lightOf(result: Result): string {
  if (onlyWarns(result) || (result.verdict === 'verified' && needsLook(result))) return '🟡';
  return { verified: '🟢', rejected: '🔴', none: '⚪', error: '⚠️' }[result.verdict];
}

function opening(result: Result, blockedBy: readonly number[]): Blocks {
  const verdict = headline(result).replace(/^\w/, (letter) => letter.toLowerCase());
  const place = result.head && `Checked ${quote(result.branch ?? '')} at \`${short(result.head)}\` against the remote`;
  const tally = result.verdict === 'rejected' && tallyOf(result);
  const twins = blockedBy.map((number) => `#${number}`).join(', ');
  return [
    onlyWarns(result)
      ? `### ${lightOf(result)} pushproof, in warn mode: ${verdict.replace(/ rejected$/, ' to look at')}`
      : `### ${lightOf(result)} pushproof: ${verdict}`,
    result.error
      ? `${result.error} This says nothing about the reports. Comment \`/pushproof recheck\` to try again.`
      : [onlyWarns(result) && '**This does not hold up the merge.**', place && `${place}${tally ? `: ${tally}` : ''}.`]
          .filter(Boolean)
          .join(' '),
    twins ? `The status belongs to the commit, and ${twins} on the same commit does not pass. Fix or close it.` : '',
  ].filter(Boolean);
}

function sizeOf(result: Result): keyof typeof SIZES {
  if (result.verdict !== 'rejected') return needsLook(result) ? 'one' : 'clean';
  return result.reports.filter(({ verdict }) => verdict === 'rejected').length > 1 ? 'more' : 'one';
}

/** Folds rows away until the rest fits: first the ticks, which ask nothing of the reader. */
function shortest(result: Result, head: Blocks, limit: number): Blocks {
  const size = SIZES[sizeOf(result)];
  for (let [rows, ticks] = [size.rows, size.rows]; ; ticks > 0 ? ticks-- : rows--) {
    const blocks = [...head, ...body(result, { limit, rows, ticks })];
    if (rows === 1 || visibleLines(blocks) <= size.lines) return blocks;
  }
}

/** What is false, what is missing, what was not mentioned and what is confirmed. Then the way out, and the folded detail. */
function body(result: Result, { limit, rows, ticks }: Record<'limit' | 'rows' | 'ticks', number>): Blocks {
  const { wrong, doubted, missing, unmentioned, minor } = sortFindings(result);
  const errors = [...wrong, ...missing, ...unmentioned].filter(({ finding }) => isError(finding));
  const section = (title: string, lines: readonly string[], shown = rows): Blocks =>
    lines.length > 0 ? [`#### ${title}`, ...firstLines(lines, shown, limit)] : [];
  const detail = (title: string, lines: readonly string[], noun: string): Blocks =>
    folded(title, [...list(lines.slice(0, limit)), ...more(lines.length - limit, noun)]);
  const linesOf = (placed: readonly Placed[]): string[] => findingLines(placed, onlyWarns(result));
  const told = new Set([...wrong, ...doubted].map(({ finding }) => finding.message));
  const { contradicted, confirmed, unchecked } = claimLines(result, told);
  const way = errors.length > 0 ? recipe(result, errors) : [];
  return [
    ...section(wrong.length + contradicted.length > 0 ? 'What is false' : 'What may be false', [
      ...linesOf(wrong),
      ...contradicted,
      ...linesOf(doubted),
    ]),
    ...section('What is missing', linesOf(missing)),
    ...section('What no report mentions', linesOf(unmentioned)),
    ...section(
      'Changes that the config asks you to see',
      (result.mustMention ?? []).map(({ path, detail, url }) => `${link(quote(path, 200), url)} ${detail}.`),
    ),
    ...(ticks > 0
      ? section('What the diff confirms', confirmed, ticks)
      : detail(`${count(confirmed.length, 'claim')} that the diff confirms`, confirmed, 'claim')),
    ...(onlyWarns(result) ? folded('How to fix it', way) : way.length > 0 ? ['#### How to pass', ...way] : []),
    ...(errors.length > 0 ? forMaintainer(result, errors) : []),
    ...waiverLines(result),
    ...unavailableNotes(result),
    ...detail(`${count(unchecked.length, 'claim')} that the diff cannot settle`, unchecked, 'claim'),
    ...detail(
      `Other warnings: ${unique(minor.map(({ finding }) => finding.rule)).join(', ')}`,
      linesOf(minor),
      'warning',
    ),
    ...folded('Commits, log and remote proof', proofTable(result, limit)),
  ];
}
