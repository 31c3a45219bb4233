import { isOfWork } from '../grammar/absence.js';
import { looksLikePast } from '../grammar/clause.js';
import type { Table } from '../table.js';
import type { Ownership } from '../types.js';
import { is, mentions } from '../vocabulary/lexicon.js';
import { isDelivery, isEnglish, openerOf, type Signs } from './signs.js';

const isDone = ({ statement }: Signs): boolean => statement.stance === 'done';
const isAbsent = ({ statement }: Signs): boolean => statement.stance === 'absent';

/** How plainly does a claim call the work its author's own? This only decides whether a post is a report. */
export const OWNERSHIP: Table<Signs, Ownership> = {
  rows: [
    {
      name: 'says "I", or speaks of a commit or a push',
      outcome: 'stated',
      when: (signs) =>
        isDone(signs)
          ? signs.statement.readings.has('mine') || isDelivery(signs)
          : isAbsent(signs) && mentions(signs.statement.words, 'neverDelivered'),
      examples: ['I added the export', '`a.ts` was never committed'],
    },
    {
      name: 'gives its commit',
      outcome: 'cited',
      when: (signs) =>
        signs.cites &&
        (isDone(signs)
          ? signs.statement.readings.has('direct') || signs.signsWithHash
          : signs.statement.isGeneric && !['absent', 'narrated', 'inspected'].includes(signs.statement.stance)),
      examples: ['Added the export in 4be17c2', 'Commit: 4be17c2'],
    },
    {
      name: 'has a verb of work',
      outcome: 'likely',
      when: (signs) =>
        isDone(signs)
          ? signs.cites || !signs.statement.verbs.every(looksLikePast)
          : isAbsent(signs) && (signs.cites || isOfWork(signs.statement.absences)),
      examples: ['Added the export', 'Commit 4be17c2 does not exist'],
    },
    {
      name: 'may be about anything',
      outcome: 'possible',
      when: ({ statement }) => ['done', 'absent', 'narrated', 'inspected'].includes(statement.stance),
      examples: ['I checked the export in 4be17c2.'],
    },
    {
      name: 'listed as done',
      outcome: 'likely',
      when: (signs) => {
        const first = openerOf(signs);
        return (
          (signs.isItem && looksLikePast(first)) ||
          (signs.isMarkedDone && (signs.box === undefined || is(first, 'imperative')))
        );
      },
      examples: ['## Completed\n- Export', '- [x] Add the export', '- Parallelised the export'],
    },
    {
      name: 'comes with a commit',
      outcome: 'likely',
      when: (signs) =>
        signs.cites &&
        (signs.signsWithHash || signs.isMarkedDone || signs.statement.stance === 'described' || !isEnglish(signs)),
      examples: ['The export is in the menu (4be17c2)'],
    },
  ],
  otherwise: { name: 'does not say whose work it is', outcome: 'possible' },
};
