import { groupBy, unique } from '../collections.js';
import type { AgentTally, Audit, AuditedPull, BlockReason } from '../judge/audit.js';
import { ruleById } from '../rules/index.js';
import { count, excerpt, quote } from '../text/quote.js';
import { link, list, table } from './comment/parts.js';
import { renderJson } from './json.js';

const HEADER = [
  'Agent',
  'Pull requests',
  'Blocked, proof: pasted',
  'Blocked, proof: supplied',
  'With a contradiction',
  'Withdrawn claims',
  'Waivers',
];

type Line = { text: string; url?: string };
type Entry = { name: string; url?: string; lines: Line[] };

const rowOf = (
  { agent, pulls, blocked, contradicted, withdrawn, waivers }: AgentTally,
  name: (id: string) => string,
): string[] => [
  agent === null ? 'no known agent' : name(agent),
  ...[pulls, blocked.pasted, blocked.supplied, contradicted, withdrawn, waivers].map(String),
];

const titleOf = ({ pulls, repository, isInterrupted }: Audit): string =>
  `${isInterrupted ? 'Interrupted after ' : ''}${count(pulls.length, 'recent pull request')} of ${repository}`;

const isMissingPaste = ({ rule, isOnlyPasted }: BlockReason): boolean =>
  isOnlyPasted && ruleById(rule).lacks !== undefined;

/** One line for all blocks by missing pastes. They are most of a first audit, and one setting ends them. */
function missingPastes({ pulls }: Audit): string[] {
  const lacking = pulls.map(({ blocks }) => blocks.filter(isMissingPaste)).filter((blocks) => blocks.length > 0);
  const rules = unique(lacking.flat().map(({ rule }) => rule)).join(', ');
  return rules ? [`Missing pastes block ${count(lacking.length, 'pull request')} under proof: pasted [${rules}].`] : [];
}

const TITLES = [
  'What was false',
  'Blocked for other reasons',
  'Changes that no report mentions',
  'Could not be judged',
];

/** A pull request's findings, in one list for each of `TITLES`. */
function linesOf({ blocks, contradictions, unmentioned = [], error }: AuditedPull): Line[][] {
  type Found = Omit<BlockReason, 'isOnlyPasted'>;
  const isAmong = (all: readonly Found[], one: Found): boolean =>
    all.some(({ rule, url }) => rule === one.rule && url === one.url);
  const line = ({ rule, message, url }: Found, note: string): Line => ({ text: `[${rule}${note}] ${message}`, url });
  const blocking = (block: BlockReason): Line => line(block, block.isOnlyPasted ? ', under proof: pasted' : '');
  return [
    [
      ...blocks.filter((block) => isAmong(contradictions, block)).map(blocking),
      ...contradictions.filter((each) => !isAmong(blocks, each)).map((each) => line(each, ', not blocked')),
    ],
    blocks.filter((block) => !isAmong(contradictions, block) && !isMissingPaste(block)).map(blocking),
    unmentioned.map(({ path, detail, url }) => ({ text: `Not mentioned: ${quote(path, 200)} ${detail}`, url })),
    error ? [{ text: error }] : [],
  ];
}

/** Each pull request is listed once, with all of its findings, under the first title that fits it. */
function sectionsOf({ repository, pulls, skipped }: Audit): [title: string, entries: Entry[]][] {
  const entries = [
    ...skipped.map(({ repository: name, error }) => ({ title: TITLES.at(-1), name, lines: [{ text: error }] })),
    ...pulls.map((pull) => {
      const lists = linesOf(pull);
      const name = `${pull.repository === repository ? '' : pull.repository}#${pull.number}`;
      const lines = lists.flat().map(({ text, url }) => ({ text, url: url === pull.url ? undefined : url }));
      return { title: TITLES[lists.findIndex(({ length }) => length > 0)], name, url: pull.url, lines };
    }),
  ];
  const byTitle = groupBy(entries, ({ title }) => title);
  return TITLES.filter((title) => byTitle.has(title)).map((title) => [title, byTitle.get(title) ?? []]);
}

const NO_SUGGESTION = 'The findings suggest no change to the default config.';
const SUGGESTION = 'The findings suggest this config:';

function asText(audit: Audit): string {
  const rows = [HEADER, ...audit.agents.map((tally) => rowOf(tally, excerpt))];
  const widths = HEADER.map((_, at) => Math.max(...rows.map((row) => row[at]?.length ?? 0)));
  const blocks = [
    [titleOf(audit)],
    ...sectionsOf(audit).map(([title, entries]) => [
      `${title}:`,
      ...entries.flatMap(({ name, url, lines }) => [
        `  ${name}${url ? ` ${url}` : ''}`,
        ...lines.map(({ text, url }) => `    ${text}${url ? `\n      ${url}` : ''}`),
      ]),
    ]),
    ...missingPastes(audit).map((line) => [line]),
    rows.map((row) => row.map((cell, at) => cell[at === 0 ? 'padEnd' : 'padStart'](widths[at] ?? 0)).join('   ')),
    audit.suggestedConfig ? [SUGGESTION, '', audit.suggestedConfig] : [NO_SUGGESTION],
  ];
  return `${blocks.map((lines) => lines.join('\n')).join('\n\n')}\n`;
}

function asMarkdown(audit: Audit): string {
  const linked = ({ text, url }: Line): string => (url ? `${text} (${link('link', url)})` : text);
  const blocks = [
    `### ${titleOf(audit)}`,
    ...sectionsOf(audit).flatMap(([title, entries]) => [
      `#### ${title}`,
      ...list(entries.map(({ name, url, lines }) => [link(name, url), ...lines.map(linked)].join('\n  - '))),
    ]),
    ...missingPastes(audit),
    ...table(
      HEADER,
      audit.agents.map((tally) => rowOf(tally, quote)),
    ),
    ...(audit.suggestedConfig ? [SUGGESTION, `\`\`\`yaml\n${audit.suggestedConfig}\n\`\`\``] : [NO_SUGGESTION]),
  ];
  return `${blocks.join('\n\n')}\n`;
}

export const AUDIT_FORMATS = { text: asText, markdown: asMarkdown, json: renderJson };
