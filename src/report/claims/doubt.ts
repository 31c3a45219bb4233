import { unique } from '../../collections.js';
import type { Located } from '../citations/find.js';
import { isBreak, looksLikePast } from '../grammar/clause.js';
import { opensWithCheck } from '../grammar/test-results.js';
import type { Decision, Table } from '../table.js';
import type { Certainty } from '../types.js';
import { is, mentions } from '../vocabulary/lexicon.js';
import { callsFilesTemporary, pullOf } from './aside.js';
import type { Signs } from './signs.js';
import { isDelivery, openerOf } from './signs.js';

const saysDone = ({ statement }: Signs): boolean => statement.stance === 'done';
const isByPlace = (signs: Signs): boolean =>
  !saysDone(signs) && signs.box !== 'ticked' && !looksLikePast(openerOf(signs));
const namesChange = ({ subjects }: Signs): boolean => subjects.some(({ certainty }) => certainty === 'sure');
const isPlainlyWork = (signs: Signs): boolean =>
  namesChange(signs) || isDelivery(signs) || signs.statement.readings.has('mine');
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
      name: 'the state of a pull request or an issue',
      outcome: 'doubtful',
      when: (signs) => signs.standing?.aside === 'pull' || pullOf(signs.statement.text) !== undefined,
      examples: ['## Completed\n- PR #12 is merged', '## PR #12, still open\n- Added `chart.ts`'],
    },
    {
      name: 'about files that are called temporary',
      outcome: 'doubtful',
      when: ({ standing, statement }) => standing?.aside === 'temporary' || callsFilesTemporary(statement.words),
      examples: ['- Wrote a throwaway script, `probe.js`', 'Scratch files:\n- Added `probe.js`'],
    },
    {
      name: 'part of instructions or an example',
      outcome: 'doubtful',
      when: (signs) => signs.standing?.aside === 'instructions' && signs.box === 'ticked',
      examples: ['## Example entry\n- [x] Added `export.ts`'],
    },
    {
      name: 'under a label for checks, plans or decisions',
      outcome: 'doubtful',
      when: (signs) =>
        signs.standing?.aside === 'notes' &&
        !isPlainlyWork(signs) &&
        !(signs.box === 'ticked' && signs.topic === 'open' && signs.hasChangeVerb),
      examples: ['## Checkout: passed\n- Created an account', 'Design decisions\n- Replaced Redis with memory'],
    },
    {
      name: 'a check or an errand, with no verb of change',
      outcome: 'doubtful',
      when: (signs) =>
        !isPlainlyWork(signs) && !mentions(signs.statement.verbs, 'changed') && opensWithCheck(signs.statement.words),
      examples: ['## Completed\n- Closed the old tickets'],
    },
    {
      name: 'a detail of the item above it',
      outcome: 'doubtful',
      when: (signs) => signs.standing?.isDetail === true && isByPlace(signs) && !namesChange(signs),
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
        (!signs.isMarkedDone || (signs.standing?.hasTickSign === true && signs.topic !== 'done')) &&
        !isPlainlyWork(signs) &&
        !(signs.statement.verbs[0] === openerOf(signs) || opensAfterLabel(signs)),
      examples: ['## State\n- Plugin built', '- ✅ The menu opens', '- Scrolled to the footer'],
    },
  ],
  otherwise: { name: 'plainly claims work', outcome: 'sure' },
};

const ONLY_A_TOKEN: Decision<Certainty> = { name: 'nothing but a hex token makes it a claim', outcome: 'doubtful' };

/** "Job: 4be17c2" would be a claim because of its commit, and have a commit because it is a claim. */
export function doubtOfTokens(signs: Signs, tokens: readonly Located[]): Decision<Certainty> | undefined {
  const saysWork =
    signs.isMarkedDone || signs.statement.stance !== 'plain' || looksLikePast(openerOf(signs)) || namesChange(signs);
  const isCalledCommit = mentions(signs.statement.words, 'commit') || signs.statement.isGeneric;
  const standsAsCommit = ({ citation, start, isSignOff }: Located): boolean =>
    citation.isLinked === true ||
    (isSignOff &&
      [7, 40].includes(citation.cited.length) &&
      !/[:：=]\W{0,3}$/.test(signs.statement.text.slice(0, start).slice(-5)));
  return saysWork || isCalledCommit || tokens.some(standsAsCommit) ? undefined : ONLY_A_TOKEN;
}

/** "Export: added the menu". */
function opensAfterLabel({ statement: { words, verbs } }: Signs): boolean {
  const [verb] = verbs;
  const at = verb ? words.indexOf(verb) : -1;
  return is(verb, 'changed') && /^[:—–-]$/.test(words[at - 1]?.text ?? '') && !isBreak(words[at + 1]);
}
