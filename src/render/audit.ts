import { groupBy } from '../collections.js';
import type { AgentTally, Audit, AuditedPull } from '../judge/audit.js';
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

interface Entry {
  name: string;
  text: string;
  url?: string;
}

const rowOf = (
  { agent, pulls, blocked, contradicted, withdrawn, waivers }: AgentTally,
  name: (id: string) => string,
): string[] => [
  agent === null ? 'no known agent' : name(agent),
  ...[pulls, blocked.pasted, blocked.supplied, contradicted, withdrawn, waivers].map(String),
];

const titleOf = ({ pulls, repository }: Audit): string =>
  `${count(pulls.length, 'recent pull request')} of ${repository}`;

/** The lists under the table, without those that are empty. */
function sectionsOf({ repository, pulls, skipped }: Audit): [title: string, entries: Entry[]][] {
  const each = (entriesOf: (pull: AuditedPull) => Omit<Entry, 'name'>[]): Entry[] =>
    pulls.flatMap((pull) =>
      entriesOf(pull).map(({ text, url = pull.url }) => ({
        name: `${pull.repository === repository ? '' : pull.repository}#${pull.number}`,
        text,
        url,
      })),
    );
  const sections: [string, Entry[]][] = [
    [
      'Blocked under either proof',
      each(({ blocks }) =>
        blocks
          .filter(({ isOnlyPasted }) => !isOnlyPasted)
          .map(({ rule, message, url }) => ({ text: `[${rule}] ${message}`, url })),
      ),
    ],
    [
      'Blocked only under proof: pasted',
      each(({ blocks }) =>
        [
          ...groupBy(
            blocks.filter(({ isOnlyPasted }) => isOnlyPasted),
            ({ url }) => url,
          ),
        ].map(([url, same]) => ({ text: `[${same.map(({ rule }) => rule).join(', ')}]`, url })),
      ),
    ],
    [
      'Contradicted, but not blocked',
      each(({ contradictions, blocks }) =>
        contradictions
          .filter(({ rule, url }) => !blocks.some((block) => block.rule === rule && block.url === url))
          .map(({ rule, message, url }) => ({ text: `[${rule}] ${message}`, url })),
      ),
    ],
    [
      'Changes that no report mentions',
      each(({ unmentioned = [] }) =>
        unmentioned.map(({ path, detail, url }) => ({ text: `${quote(path, 200)} ${detail}`, url })),
      ),
    ],
    [
      'Could not be judged',
      [
        ...skipped.map(({ repository: name, error: text }) => ({ name, text })),
        ...each(({ error }) => (error ? [{ text: error }] : [])),
      ],
    ],
  ];
  return sections.filter(([, entries]) => entries.length > 0);
}

const NO_SUGGESTION = 'The findings suggest no change to the default config.';
const SUGGESTION = 'The findings suggest this config:';

function asText(audit: Audit): string {
  const rows = [HEADER, ...audit.agents.map((tally) => rowOf(tally, excerpt))];
  const widths = HEADER.map((_, at) => Math.max(...rows.map((row) => row[at]?.length ?? 0)));
  const blocks = [
    [titleOf(audit)],
    rows.map((row) => row.map((cell, at) => cell[at === 0 ? 'padEnd' : 'padStart'](widths[at] ?? 0)).join('   ')),
    ...sectionsOf(audit).map(([title, entries]) => [
      `${title}:`,
      ...entries.map(({ name, text, url }) => `  ${name} ${text}${url ? `\n    ${url}` : ''}`),
    ]),
    audit.suggestedConfig ? [SUGGESTION, '', audit.suggestedConfig] : [NO_SUGGESTION],
  ];
  return `${blocks.map((lines) => lines.join('\n')).join('\n\n')}\n`;
}

function asMarkdown(audit: Audit): string {
  const blocks = [
    `### ${titleOf(audit)}`,
    ...table(
      HEADER,
      audit.agents.map((tally) => rowOf(tally, quote)),
    ),
    ...sectionsOf(audit).flatMap(([title, entries]) => [
      `#### ${title}`,
      ...list(entries.map(({ name, text, url }) => `${link(name, url)}: ${text}`)),
    ]),
    ...(audit.suggestedConfig ? [SUGGESTION, `\`\`\`yaml\n${audit.suggestedConfig}\n\`\`\``] : [NO_SUGGESTION]),
  ];
  return `${blocks.join('\n\n')}\n`;
}

export const AUDIT_FORMATS = { text: asText, markdown: asMarkdown, json: renderJson };
