import type { Table } from '../table.js';
import { is } from '../vocabulary/lexicon.js';
import type { Signs } from './signs.js';

/** A sentence that is no claim elsewhere may be one in a description, which speaks for the change. Is it? */
export const DESCRIBED: Table<Signs, boolean> = {
  rows: [
    {
      name: "a plan, a check, or somebody else's work",
      outcome: false,
      when: ({ topic, box, isItem, subjects, statement: { stance, denies, text } }) =>
        topic === 'open' ||
        topic === 'checks' ||
        box === 'open' ||
        denies ||
        text.endsWith('?') ||
        stance === 'narrated' ||
        (stance === 'inspected' &&
          !(
            isItem &&
            box === undefined &&
            subjects.length + Number(text.includes('`')) > 0 &&
            !/^\w+ed\b/.test(text)
          )) ||
        (stance === 'absent' && !subjects.some(({ action }) => action === 'removed')),
      examples: ['## Next steps\n- Remove `resetDaily`'],
    },
    {
      name: 'only closes an issue',
      outcome: false,
      when: ({ statement: { text } }) =>
        /^(?:fix|close|resolve|address)\w*:? (?:issue )?(?:(?:[\w.-]+\/[\w.-]+)?#\d+|https:\S+|,|and|\s)+\.?$/i.test(
          text.slice(0, 300),
        ),
      examples: ['Added the export.\n\nResolves #12'],
    },
    {
      name: 'describes a change to something that it names',
      outcome: true,
      when: ({ subjects, isItem, statement: { stance, text } }) =>
        subjects.length > 0 || (isItem && stance === 'inspected' && text.includes('`')),
      examples: ['Remove `resetDaily`.', '`refillBucket` now rounds down.', '## Summary\n- `quota.ts`: the table'],
    },
    {
      name: 'describes what the change does',
      outcome: true,
      when: ({ hasChangeVerb, isItem, statement: { words } }) =>
        hasChangeVerb && (isItem || words.slice(0, 2).some((word) => is(word, 'thisChange', 'describes'))),
      examples: ['This PR adds an export.', '- Remove the old export'],
    },
  ],
  otherwise: { name: 'describes no change', outcome: false },
};
