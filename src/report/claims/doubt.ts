import { unique } from '../../collections.js';
import type { Table } from '../table.js';
import { is } from '../vocabulary/lexicon.js';
import { isBreak, looksLikePast } from './grammar.js';
import type { Signs } from './signs.js';
import { isDelivery, openerOf } from './signs.js';
/** A handoff also records state, results and background, so a weak sign of work counts for less there. */
export type Doubt = 'anywhere' | 'in a handoff';

const saysDone = ({ statement }: Signs): boolean => statement.stance === 'done';
const isByPlace = (signs: Signs): boolean =>
  !saysDone(signs) && signs.box !== 'ticked' && !looksLikePast(openerOf(signs));
const namesChange = ({ subjects }: Signs): boolean => subjects.some(({ weight }) => weight === 'sure');
const RESULT =
  /(?:→|->|=>|\breturn(?:s|ed)\b)\W{0,3}(?:HTTP )?[1-5]\d\d\b|^(?:GET|POST|PUT|PATCH|DELETE|curl) .*(?:→|->|\breturn(?:s|ed)\b)/;

/** Could a claim be about something that leaves no commit? The lack of a hash is then only a warning. */
export const DOUBT: Table<Signs, Doubt | undefined> = {
  rows: [
    {
      name: 'work outside the repository',
      outcome: 'anywhere',
      when: (signs) => {
        const terms = unique(signs.statement.words.filter((word) => is(word, 'outside')).map(({ text }) => text));
        const namesFile = signs.subjects.some(({ kind, weight }) => kind === 'path' && weight === 'sure');
        return terms.length + (signs.standing?.outsideTerms ?? 0) >= 2 && !namesFile;
      },
      examples: ['## Hosting\n- Replaced the certificate', 'Fixed the DNS entry at the registrar'],
    },
    {
      name: 'tells somebody, and changes nothing',
      outcome: 'anywhere',
      when: (signs) =>
        /^(?:e-?mailed|messaged|phoned|notified|informed|contacted|invited|escalated|announced|presented)$/.test(
          openerOf(signs)?.text ?? '',
        ),
      examples: ['- Emailed the vendor about the limit'],
    },
    {
      name: 'a tick that may say what is possible',
      outcome: 'anywhere',
      when: ({ standing }) => standing?.isInMatrix === true,
      examples: ['| Task | Phone |\n|---|---|\n| Export | ✅ |'],
    },
    {
      name: 'the result of a call',
      outcome: 'anywhere',
      when: (signs) =>
        signs.box !== 'ticked' && !signs.statement.readings.has('direct') && RESULT.test(signs.statement.text),
      examples: ['## Completed\n- GET /export → 200'],
    },
    {
      name: 'a detail of the item above it',
      outcome: 'in a handoff',
      when: (signs) => signs.standing?.isDetail === true && isByPlace(signs),
      examples: ['## Completed\n- Export\n  - Arrow keys'],
    },
    {
      name: 'done only by a heading further up, or by being near one',
      outcome: 'in a handoff',
      when: (signs) =>
        isByPlace(signs) &&
        !namesChange(signs) &&
        (signs.standing?.isFarFromHeading === true || (!signs.isItem && signs.topic === 'done')),
      examples: ['## Completed\n### Highlights\n- A calmer menu', '## Completed\n\nThe menu is calm.'],
    },
    {
      name: 'tells of a state, outside any list of what is done',
      outcome: 'in a handoff',
      when: (signs) =>
        !signs.isMarkedDone &&
        !isDelivery(signs) &&
        !namesChange(signs) &&
        !signs.statement.readings.has('mine') &&
        !(signs.statement.verbs[0] === openerOf(signs) || looksLikePast(openerOf(signs)) || opensAfterLabel(signs)),
      examples: ['## State\n- Plugin built'],
    },
  ],
  otherwise: { name: 'plainly claims work', outcome: undefined },
};

/** "Export: added the menu". */
function opensAfterLabel({ statement: { words, verbs } }: Signs): boolean {
  const [verb] = verbs;
  const at = verb ? words.indexOf(verb) : -1;
  return is(verb, 'changed') && /^[:—–-]$/.test(words[at - 1]?.text ?? '') && !isBreak(words[at + 1]);
}
