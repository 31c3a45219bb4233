import type { AgentTally, Audit, AuditedPull, Contradiction } from '../judge/audit.js';
import { count, excerpt, quote } from '../text/quote.js';
import { link, list, table } from './comment/parts.js';
import { renderJson } from './json.js';

const HEADER = ['Agent', 'Pull requests', 'Blocked, proof: pasted', 'Blocked, proof: supplied', 'With a contradiction'];

const rowOf = ({ agent, pulls, blocked, contradicted }: AgentTally, name: (id: string) => string): string[] => [
  agent === null ? 'no known agent' : name(agent),
  ...[pulls, blocked.pasted, blocked.supplied, contradicted].map(String),
];

const titleOf = ({ pulls, repository }: Audit): string =>
  `The last ${count(pulls.length, 'pull request')} of ${repository}`;

const contradictionsOf = ({ pulls }: Audit): (Contradiction & { pull: AuditedPull })[] =>
  pulls.flatMap((pull) => pull.contradictions.map((each) => ({ ...each, pull })));

const omissionsOf = ({ pulls }: Audit): { number: number; url: string; text: string }[] =>
  pulls.flatMap(({ number, url, unmentioned = [] }) =>
    unmentioned.map((each) => ({ number, url: each.url ?? url, text: `${quote(each.path, 200)} ${each.detail}` })),
  );

function asText(audit: Audit): string {
  const rows = [HEADER, ...audit.agents.map((tally) => rowOf(tally, excerpt))];
  const widths = HEADER.map((_, at) => Math.max(...rows.map((row) => row[at]?.length ?? 0)));
  const found = contradictionsOf(audit).flatMap(({ pull, severity, rule, message, url }) => [
    `  #${pull.number} ${severity} [${rule}] ${message}`,
    `    ${url ?? pull.url}`,
  ]);
  const quiet = omissionsOf(audit).flatMap(({ number, url, text }) => [`  #${number} ${text}`, `    ${url}`]);
  const failed = audit.pulls.flatMap(({ number, error }) => (error ? `  #${number} ${error}` : []));
  return [
    titleOf(audit),
    '',
    ...rows.map((row) => row.map((cell, at) => cell[at === 0 ? 'padEnd' : 'padStart'](widths[at] ?? 0)).join('   ')),
    '',
    found.length > 0 ? 'Contradictions:' : 'No report is contradicted.',
    ...found,
    ...(quiet.length > 0 ? ['', 'Changes that no report mentions:', ...quiet] : []),
    ...(failed.length > 0 ? ['', 'Could not be judged:', ...failed] : []),
    '',
  ].join('\n');
}

function asMarkdown(audit: Audit): string {
  const found = contradictionsOf(audit).map(
    ({ pull, severity, rule, message, url }) =>
      `${link(`#${pull.number}`, url ?? pull.url)}: ${message} (${rule}, ${severity})`,
  );
  const failed = audit.pulls.flatMap(({ number, url, error }) => (error ? `${link(`#${number}`, url)}: ${error}` : []));
  const quiet = omissionsOf(audit).map(({ number, url, text }) => `${link(`#${number}`, url)}: ${text}`);
  const blocks = [
    `### ${titleOf(audit)}`,
    ...table(
      HEADER,
      audit.agents.map((tally) => rowOf(tally, quote)),
    ),
    ...(found.length > 0 ? ['#### Contradictions', ...list(found)] : ['No report is contradicted.']),
    ...(quiet.length > 0 ? ['#### Changes that no report mentions', ...list(quiet)] : []),
    ...(failed.length > 0 ? ['#### Could not be judged', ...list(failed)] : []),
  ];
  return `${blocks.join('\n\n')}\n`;
}

export const AUDIT_FORMATS = {
  text: asText,
  markdown: asMarkdown,
  json: renderJson,
};
