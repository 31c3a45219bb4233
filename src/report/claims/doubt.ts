import { unique } from '../../collections.js';
import type { Table } from '../table.js';
import type { Certainty } from '../types.js';
import { is } from '../vocabulary/lexicon.js';
import { isBreak, looksLikePast } from './grammar.js';
import type { Signs } from './signs.js';
import { isDelivery, openerOf } from './signs.js';

const saysDone = ({ statement }: Signs): boolean => statement.stance === 'done';
const isByPlace = (signs: Signs): boolean =>
  !saysDone(signs) && signs.box !== 'ticked' && !looksLikePast(openerOf(signs));
const namesChange = ({ subjects }: Signs): boolean => subjects.some(({ certainty }) => certainty === 'sure');
const RESULT =
  /(?:→|->|=>|\breturn(?:s|ed)\b)\W{0,3}(?:HTTP )?[1-5]\d\d\b|^(?:GET|POST|PUT|PATCH|DELETE|curl) .*(?:→|->|\breturn(?:s|ed)\b)/;

/** Is a claim about work that leaves a commit? A `doubtful` one is taken so in a post, and not in a handoff, which also records state. */
export const DOUBT: Table<Signs, Certainty> = {
  rows: [
    {
      name: 'work outside the repository',
      outcome: 'unlikely',
      when: (signs) => {
        const terms = unique(signs.statement.words.filter((word) => is(word, 'outside')).map(({ text }) => text));
        const namesFile = signs.subjects.some(({ kind, certainty }) => kind === 'path' && certainty === 'sure');
        return terms.length + (signs.standing?.outsideTerms ?? 0) >= 2 && !namesFile;
      },
      examples: ['## Hosting\n- Replaced the certificate', 'Fixed the DNS entry at the registrar'],
    },
    {
      name: 'tells somebody, and changes nothing',
      outcome: 'unlikely',
      when: (signs) =>
        /^(?:e-?mailed|messaged|phoned|notified|informed|contacted|invited|escalated|announced|presented)$/.test(
          openerOf(signs)?.text ?? '',
        ),
      examples: ['- Emailed the vendor about the limit'],
    },
    {
      name: 'a tick that may say what is possible',
      outcome: 'unlikely',
      when: ({ standing }) => standing?.isInMatrix === true,
      examples: ['| Task | Phone |\n|---|---|\n| Export | ✅ |'],
    },
    {
      name: 'the result of a call',
      outcome: 'unlikely',
      when: (signs) =>
        signs.box !== 'ticked' && !signs.statement.readings.has('direct') && RESULT.test(signs.statement.text),
      examples: ['## Completed\n- GET /export → 200'],
    },
    {
      name: 'a detail of the item above it',
      outcome: 'doubtful',
      when: (signs) => signs.standing?.isDetail === true && isByPlace(signs),
      examples: ['## Completed\n- Export\n  - Arrow keys'],
    },
    {
      name: 'done only by a heading further up, or by being near one',
      outcome: 'doubtful',
      when: (signs) =>
        isByPlace(signs) &&
        !namesChange(signs) &&
        (signs.standing?.isFarFromHeading === true || (!signs.isItem && signs.topic === 'done')),
      examples: ['## Completed\n### Highlights\n- A calmer menu', '## Completed\n\nThe menu is calm.'],
    },
    {
      name: 'tells of a state, outside any list of what is done',
      outcome: 'doubtful',
      when: (signs) =>
        !signs.isMarkedDone &&
        !isDelivery(signs) &&
        !namesChange(signs) &&
        !signs.statement.readings.has('mine') &&
        !(signs.statement.verbs[0] === openerOf(signs) || looksLikePast(openerOf(signs)) || opensAfterLabel(signs)),
      examples: ['## State\n- Plugin built'],
    },
  ],
  otherwise: { name: 'plainly claims work', outcome: 'sure' },
};

/** "Export: added the menu". */
function opensAfterLabel({ statement: { words, verbs } }: Signs): boolean {
  const [verb] = verbs;
  const at = verb ? words.indexOf(verb) : -1;
  return is(verb, 'changed') && /^[:—–-]$/.test(words[at - 1]?.text ?? '') && !isBreak(words[at + 1]);
}
