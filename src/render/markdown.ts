import { unique } from '../collections.js';
import type { Result } from '../judge/result.js';
import { isError } from '../judge/result.js';
import { count, quote, short } from '../text/quote.js';
import { claimRows, claimTable } from './comment/claims.js';
import { findingLines, firstLines, isLack, standingFindings } from './comment/findings.js';
import { forMaintainer, waiverLines } from './comment/maintainer.js';
import type { Blocks } from './comment/parts.js';
import { folded, list, more, visibleLines } from './comment/parts.js';
import { proofTable } from './comment/proofs.js';
import { recipe } from './comment/recipe.js';
import { claimsOfWork, flawOf, headline, standingReports, supportTally } from './wording.js';

export interface MarkdownOptions {
  /** In characters. Folded detail is cut first, errors last. */
  limit?: number;
  /** Other pull requests on this commit that keep the status from passing. */
  blockedBy?: readonly number[];
}

/** How many rows a folded part may have. Each is tried only if the one before is too long. */
const ROW_LIMITS = [300, 60, 20, 3];
/** The lines that show without a click, for one rejected report and for more. */
const MAX_LINES = { one: 25, more: 40 };
const SHOWN_ERRORS = { one: 4, more: 10 };
const SHOWN_CLAIMS = 12;

const VERDICT_ICONS = { verified: '✅', rejected: '❌', none: '➖', error: '⚠️' };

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

function opening(result: Result, blockedBy: readonly number[]): Blocks {
  const verdict = headline(result).replace(/^\w/, (letter) => letter.toLowerCase());
  const icon = flawOf(result) ? '⚠️' : VERDICT_ICONS[result.verdict];
  const place = result.head
    ? `Checked ${quote(result.branch ?? '')} at \`${short(result.head)}\` against the remote.`
    : '';
  const tally = supportTally(standingReports(result).flatMap(claimsOfWork));
  const twins = blockedBy.map((number) => `#${number}`).join(', ');
  return [
    onlyWarns(result)
      ? `### ℹ️ pushproof, in warn mode: ${verdict.replace(/ rejected$/, ' to look at')}`
      : `### ${icon} pushproof: ${verdict}`,
    result.error
      ? `${result.error} This says nothing about the reports. Comment \`/pushproof recheck\` to try again.`
      : [onlyWarns(result) && '**This does not hold up the merge.**', place, tally && `Claims: ${tally}.`]
          .filter(Boolean)
          .join(' '),
    twins ? `The status belongs to the commit, and ${twins} on the same commit does not pass. Fix or close it.` : '',
  ].filter(Boolean);
}

const sizeOf = ({ reports }: Result): keyof typeof MAX_LINES =>
  reports.filter(({ verdict }) => verdict === 'rejected').length > 1 ? 'more' : 'one';

/** Folds errors away until the rest fits. */
function shortest(result: Result, head: Blocks, limit: number): Blocks {
  for (let shown = SHOWN_ERRORS[sizeOf(result)]; ; shown--) {
    const blocks = body(result, head, limit, shown);
    if (shown === 1 || visibleLines(blocks) <= MAX_LINES[sizeOf(result)]) return blocks;
  }
}

/** What is false, then what is missing, then the way out. The claims follow in the open if there is room. */
function body(result: Result, head: Blocks, limit: number, shownErrors: number): Blocks {
  const placed = standingFindings(result);
  const errors = placed.filter(({ finding }) => isError(finding));
  const warned = placed.filter(({ finding }) => finding.severity === 'warning');
  const section = (title: string, lines: readonly string[]): Blocks =>
    lines.length > 0 ? [`#### ${title}`, ...firstLines(lines, shownErrors, limit)] : [];
  const way = errors.length > 0 ? recipe(result, errors) : [];
  const rejection = [
    ...section(
      'What is false',
      findingLines(
        errors.filter((each) => !isLack(each)),
        onlyWarns(result) ? '⚠️ ' : '❌ ',
      ),
    ),
    ...section('What is missing', findingLines(errors.filter(isLack), '')),
  ];
  const wayOut =
    errors.length === 0
      ? []
      : [
          ...(onlyWarns(result) ? folded('How to fix it', way) : ['#### How to pass', ...way]),
          ...forMaintainer(result, errors),
        ];
  const warnings = findingLines(warned, '');
  const tail = [
    ...wayOut,
    ...waiverLines(result),
    ...folded(`⚠️ Warnings, which do not block: ${unique(warned.map(({ finding }) => finding.rule)).join(', ')}`, [
      ...list(warnings.slice(0, limit)),
      ...more(warnings.length - limit, 'warning'),
    ]),
    ...folded('Commits, log and remote proof', proofTable(result, limit)),
  ];
  const rows = claimRows(result, new Set(errors.map(({ finding }) => finding.message)));
  const room = MAX_LINES[sizeOf(result)] - visibleLines([...head, ...rejection, ...tail]) - 3;
  const shown = errors.length === 0 ? SHOWN_CLAIMS : rows.length <= room ? rows.length : 0;
  const rest = rows.slice(shown);
  const claims = [
    ...(errors.length > 0 && shown > 0
      ? [rejection[0] === '#### What is false' ? '#### The other claims' : '#### The claims']
      : []),
    ...claimTable(rows.slice(0, shown)),
    ...folded(shown > 0 ? count(rest.length, 'more claim') : `${count(rest.length, 'claim')} against the diff`, [
      ...claimTable(rest.slice(0, limit)),
      ...more(rest.length - limit, 'claim'),
    ]),
  ];
  return [
    ...head,
    ...rejection,
    ...(errors.length === 0 ? [...claims, ...tail] : [...wayOut, ...claims, ...tail.slice(wayOut.length)]),
  ];
}
