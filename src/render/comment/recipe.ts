import { unique } from '../../collections.js';
import type { ReportResult, Result } from '../../judge/result.js';
import { evidenceCommands } from '../../text/commands.js';
import { listed, quote } from '../../text/quote.js';
import { type FindingInReport, isMissingProof } from '../standing.js';
import { inRunningOrder } from '../wording.js';
import { type Blocks, folded } from './parts.js';

const MAX_ADVICE = 3;
const MAX_NAMED = 3;
const MAX_COMMANDS = 3;

const replacesLine = ({ source }: ReportResult): string =>
  `Replaces: ${source.kind === 'description' ? 'description' : source.url}`;

/** The one way from this rejection to a passing status, complete enough for an agent that reads nothing else. */
export function recipe(result: Result, errors: readonly FindingInReport[]): Blocks {
  const rejected = result.reports.filter(({ verdict }) => verdict === 'rejected');
  const files = rejected.flatMap(({ source }) => (source.path ? [quote(source.path, 120)] : []));
  const posts = rejected.filter(({ source }) => source.kind !== 'file' && source.kind !== 'stdin');
  const isCuredByProof = ({ finding, report }: FindingInReport): boolean =>
    finding.isCuredByProof === true && !report?.supplied && posts.includes(report as ReportResult);
  const toCorrect = posts.filter(
    (post) => post.supplied || errors.some((each) => each.report === post && !isCuredByProof(each)),
  );
  const replaces = toCorrect.length > MAX_NAMED ? ['Replaces: all'] : toCorrect.map(replacesLine);
  // A fault of the change itself asks for no proof, and no new report.
  const isOfChange = rejected.length === 0 && !errors.some(isMissingProof);
  const isSupplied = isOfChange || (rejected.length > 0 && rejected.every(({ supplied }) => supplied));
  const evidence = isSupplied ? [] : evidenceCommands({ remoteName: 'origin', branch: result.branch ?? '' });
  const fixes = errors
    .filter((each) => !(isCuredByProof(each) && isMissingProof(each)) && each.finding.cause !== 'no evidence')
    .map(({ finding }) => finding.fix.split('\n'));
  const commands = inRunningOrder(unique(fixes.flatMap((lines) => lines.slice(1)))).filter(
    (command) => !evidence.includes(command),
  );
  const deliveries = [
    files.length > 0 &&
      `Commit the corrected ${listed(files)} by itself${isSupplied ? '' : ', with the output of the last three commands in it'}.`,
    replaces.length > 0 &&
      `Edit the rejected text, or post a corrected report with ${replaces.map((line) => quote(line, 300)).join(' and ')} on a line of its own.`,
  ];
  const needsProof = !isSupplied && (files.length < rejected.length || rejected.length === 0);
  const proof = `${posts.length > 0 && toCorrect.length === 0 ? 'Post a comment with' : 'Paste under it'} the output of ${commands.length > 0 ? 'the last three commands' : 'these commands'}, or of \`pushproof prove\`.`;
  const steps = [
    ...unique(fixes.map(([advice]) => advice)).slice(0, MAX_ADVICE),
    [...deliveries, needsProof && proof].filter(Boolean).join(' '),
  ].filter(Boolean);
  const form = [
    '## Status report',
    '',
    '- <what is done> (<hash of its pushed commit>)',
    ...(isSupplied ? [] : ['', '```', ...evidence.flatMap((command) => [`$ ${command}`, '<its output>']), '```']),
  ];
  const script = [...commands.slice(0, MAX_COMMANDS), ...evidence];
  return [
    steps.map((step, at) => (steps.length > 1 ? `${at + 1}. ${step}` : step)).join('\n'),
    ...(script.length > 0 ? [['```sh', ...script, '```'].join('\n')] : []),
    ...(result.mode === 'warn' || isOfChange
      ? []
      : folded('The form of a report', [
          ['````md', ...form, ...(replaces.length > 0 ? ['', ...replaces] : []), '````'].join('\n'),
        ])),
  ];
}
