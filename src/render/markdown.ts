import {
  type ClaimResult,
  type Finding,
  isError,
  type ReportResult,
  type Result,
  type Waiver,
} from '../judge/result.js';
import type { Source } from '../resolve/types.js';
import { count, quote, short } from '../text/quote.js';
import { wayOut } from './way-out.js';
import { type Group, groupByCause, headline, kindName, timelineOf } from './wording.js';

export interface MarkdownOptions {
  /** In characters. Passing detail is cut first, errors last. */
  limit?: number;
  /** Other pull requests on this commit that keep the status from passing. */
  blockedBy?: readonly number[];
}

/** How many of each thing are shown. Each step is tried only if the one before is too long. */
interface Detail {
  reports: number;
  errors: number;
  passing: number;
}

const DETAILS: readonly Detail[] = [
  { reports: 200, errors: 40, passing: 300 },
  { reports: 200, errors: 20, passing: 20 },
  { reports: 60, errors: 8, passing: 0 },
  { reports: 20, errors: 3, passing: 0 },
  { reports: 5, errors: 2, passing: 0 },
];

const VERDICT_ICONS = { verified: '✅', rejected: '❌', none: '➖', error: '⚠️' };
const PROOF_CELLS = { ok: '✅', missing: '❌ missing', wrong: '❌ wrong' };
const REPORT_CELLS = {
  verified: 'Verified',
  rejected: '**Rejected**',
  superseded: 'Superseded',
  waived: 'Waived',
  'no-claims': 'No claims',
};
const SEVERITY_ICONS = { error: '❌', warning: '⚠️', note: 'ℹ️' };

/** The summary. Whatever a report, a branch or a commit supplied stands in a code span, where it can mention and render nothing. */
export function renderMarkdown(
  result: Result,
  { limit = Number.POSITIVE_INFINITY, blockedBy = [] }: MarkdownOptions = {},
): string {
  let text = '';
  for (const detail of DETAILS) {
    text = `${[...opening(result, blockedBy), ...body(result, detail)].join('\n\n')}\n`;
    if (text.length <= limit) return text;
  }
  return `${text.slice(0, text.lastIndexOf('\n\n', limit - 1))}\n`;
}

function opening(result: Result, blockedBy: readonly number[]): string[] {
  const place = result.head
    ? `Checked ${quote(result.branch ?? '')} at \`${short(result.head)}\` against the remote.`
    : '';
  const mode =
    result.mode === 'warn' && result.verdict === 'rejected'
      ? ' The gate is in warn mode, so this does not block the merge.'
      : '';
  const twins = blockedBy.map((number) => `#${number}`).join(', ');
  return [
    `### ${VERDICT_ICONS[result.verdict]} pushproof: ${headline(result).replace(/^\w/, (letter) => letter.toLowerCase())}`,
    result.error
      ? `${result.error} This says nothing about the reports. Comment \`/pushproof recheck\` to try again.`
      : place + mode,
    twins ? `The status belongs to the commit, and ${twins} on the same commit does not pass. Fix or close it.` : '',
  ].filter(Boolean);
}

function body(result: Result, detail: Detail): string[] {
  const rejected = result.reports.filter(({ verdict }) => verdict === 'rejected');
  const reports = [...rejected, ...result.reports.filter(({ verdict }) => verdict !== 'rejected')].slice(
    0,
    detail.reports,
  );
  const passing = reports.filter(({ verdict }) => verdict !== 'rejected');
  const warnings = [
    ...groups(
      result.findings.filter((finding) => !isError(finding)),
      detail.passing,
    ),
    ...passing.flatMap((report) => {
      const found =
        report.verdict === 'verified' || report.verdict === 'no-claims'
          ? groups(
              report.findings.filter(({ severity }) => severity === 'warning'),
              detail.passing,
            )
          : [];
      return found.length > 0 ? [nameOf(report), ...found] : [];
    }),
  ];
  const warned = [
    ...result.findings,
    ...passing
      .filter(({ verdict }) => verdict === 'verified' || verdict === 'no-claims')
      .flatMap(({ findings }) => findings),
  ];
  const rules = [...new Set(warned.filter(({ severity }) => severity === 'warning').map(({ rule }) => rule))];
  return [
    ...(reports.length > 0 ? [table(reports), ...more(result.reports.length - reports.length, 'report')] : []),
    ...groups(result.findings.filter(isError), detail.errors),
    ...rejected
      .slice(0, detail.reports)
      .flatMap((report) => [
        `#### ${nameOf(report)}`,
        ...claimList(report, detail.errors),
        ...groups(report.findings, detail.errors),
      ]),
    ...(result.verdict === 'rejected' ? wayOut(result) : []),
    ...waiverLines(result),
    ...(rules.length > 0 && detail.passing > 0
      ? folded(`⚠️ Warnings, which do not block: ${rules.join(', ')}`, warnings)
      : []),
    ...(detail.passing > 0
      ? folded(
          'What was verified',
          passing.flatMap((report) => passingDetail(report, detail.passing)),
        )
      : []),
  ];
}

const more = (amount: number, noun: string): string[] =>
  amount > 0 ? [`… and ${count(amount, `more ${noun}`)}, listed in the JSON result.`] : [];

const folded = (title: string, parts: readonly string[]): string[] =>
  parts.length > 0 ? [`<details><summary>${title}</summary>`, ...parts, '</details>'] : [];

function link(source: Source): string {
  const label = source.path ? quote(source.path, 120) : kindName(source);
  return source.url
    ? `[${label}](${source.url.replace(/[()\s|<>]/g, (mark) => `%${mark.charCodeAt(0).toString(16)}`)})`
    : label;
}

const nameOf = ({ source }: ReportResult): string =>
  `${link(source)}${source.author && !source.path ? ` by ${quote(source.author)}` : ''}`;

function table(reports: readonly ReportResult[]): string {
  const rows = reports.map((report) => {
    const proofs = Object.values(report.proofs).map((state) =>
      report.verdict === 'no-claims'
        ? '–'
        : report.verdict === 'rejected' || state === 'ok'
          ? PROOF_CELLS[state]
          : state,
    );
    // A pipe ends a cell even inside a code span, and a backslash before it would undo its escape.
    const name = nameOf(report).replace(/\\*\|/g, '\\|');
    return `| ${[name, report.claims.length, ...proofs, REPORT_CELLS[report.verdict]].join(' | ')} |`;
  });
  return [
    '| Report | Claims | Pushed hash | Git log | Remote proof | Verdict |',
    '|---|--:|---|---|---|---|',
    ...rows,
  ].join('\n');
}

function claimLine(claim: ClaimResult, report: ReportResult): string {
  const commits = claim.commits.map((cited) => {
    const now = report.commits.find((commit) => commit.cited === cited)?.rewrittenTo;
    return `\`${short(cited)}\`${now ? ` (now \`${short(now)}\`)` : ''}`;
  });
  const isEvident =
    claim.backing === 'own' &&
    claim.commits.every((cited) => claim.text.includes(cited)) &&
    !commits.join().includes('now');
  const backing =
    commits.length === 0 || isEvident
      ? ''
      : `: ${commits.join(', ')}${claim.backing === 'report' ? ", backed by the report's commit only" : ''}`;
  return `- ${claim.verdict === 'verified' ? '✅' : '❌'} ${quote(claim.text)}${backing}`;
}

function claimList(report: ReportResult, limit: number): string[] {
  const isLong = report.claims.length > limit;
  const shown = (
    isLong ? report.claims.toSorted((one, other) => one.verdict.localeCompare(other.verdict)) : report.claims
  ).slice(0, limit);
  return shown.length > 0
    ? [shown.map((claim) => claimLine(claim, report)).join('\n'), ...more(report.claims.length - shown.length, 'claim')]
    : [];
}

function groups(findings: readonly Finding[], limit: number): string[] {
  const all = groupByCause(findings);
  return [
    ...all
      .slice(0, limit)
      .flatMap((group, at) =>
        renderGroup(
          group,
          limit,
          group.advice !== all[at + 1]?.advice ||
            at === limit - 1 ||
            String(group.commands) !== String(all[at + 1]?.commands),
        ),
      ),
    ...more(all.length - limit, 'problem'),
  ];
}

/** Neighbours with the same fix show it once, under the last of them. */
function renderGroup({ findings, advice, commands }: Group, limit: number, showsFix: boolean): string[] {
  const lines = findings.slice(0, limit).map((finding) => {
    const when = finding.timeline ? `<br>🕑 ${timelineOf(finding)}` : '';
    return `${SEVERITY_ICONS[finding.severity]} **${finding.rule}**${finding.line ? `, line ${finding.line}` : ''}: ${finding.message}${when}`;
  });
  const fix =
    showsFix && findings[0]?.severity !== 'note'
      ? [`**Fix:** ${advice}`, ...(commands.length > 0 ? [['```sh', ...commands.slice(0, 10), '```'].join('\n')] : [])]
      : [];
  return [...lines, ...more(findings.length - limit, 'finding'), ...fix];
}

function waiverLines({ reports, waiver }: Result): string[] {
  const waivers = [waiver, ...reports.map((report) => report.waiver)].filter(
    (each): each is Waiver => each !== undefined,
  );
  return [...new Set(waivers.map(({ by, reason }) => `Waived by ${quote(by)}: ${quote(reason, 200)}`))].slice(0, 20);
}

function passingDetail(report: ReportResult, limit: number): string[] {
  if (report.verdict === 'no-claims') return [];
  if (report.verdict === 'verified') return [nameOf(report), ...claimList(report, limit)];
  const rules = [...new Set(report.findings.filter(isError).map(({ rule }) => rule))].join(', ');
  return [
    `${nameOf(report)} had ${rules}. It is ${report.supersededBy ? `superseded by ${link(report.supersededBy)}` : 'waived'}.`,
  ];
}
