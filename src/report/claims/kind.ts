import { isHousekeeping } from '../conversation/housekeeping.js';
import { isOfWork } from '../grammar/absence.js';
import { looksLikePast } from '../grammar/clause.js';
import type { Stance } from '../grammar/stance.js';
import { namesOnlyCheck, namesWorkFirst } from '../grammar/test-results.js';
import type { Table } from '../table.js';
import type { ClaimKind } from '../types.js';
import { is, mentions } from '../vocabulary/lexicon.js';
import { isAboutOthers, isCommitField, isDelivery, isEnglish, openerOf, type Signs } from './signs.js';

const says = ({ statement }: Signs, ...stances: Stance[]): boolean => stances.includes(statement.stance);

/** Each of its verbs is about the pull request's own page, in the active or the passive. */
function isOfPage({ statement: { verbs, text }, cites }: Signs): boolean {
  const clauses = verbs.map((verb, at) => {
    const clause = text
      .slice(verb.start, verbs[at + 1]?.start)
      .replace(/(?:,? and(?: I)?|[,;—–-](?: I(?:'ve)?)?)\s*$/, '');
    const subject = text.slice(verbs[at - 1]?.end ?? 0, verb.start);
    return /\b(?:been|is|are|was|were)(?: now)? $/.test(subject) || /^\w+\W*$/.test(clause) ? subject : clause;
  });
  const specific = clauses.filter((clause, at) => !is(verbs[at], 'finished') || isHousekeeping(clause));
  return !cites && !mentions(verbs, 'pushed', 'committed') && specific.length > 0 && specific.every(isHousekeeping);
}

/** Plans and decisions claim nothing, but a report often closes with "Pushed as …" under its last heading. */
function isClosingRemark(signs: Signs): boolean {
  if (signs.isItem) return says(signs, 'done') && isDelivery(signs) && signs.cites;
  return isCommitField(signs) || (says(signs, 'done') && (isDelivery(signs) || signs.cites));
}

function isAmongChecks(signs: Signs): boolean {
  const { statement, topic, cites } = signs;
  const isOwnWork =
    says(signs, 'done') && (cites || statement.isGeneric || (statement.readings.has('mine') && isDelivery(signs)));
  return topic === 'checks' && !isOwnWork && !says(signs, 'absent');
}

/** Is it a claim, and of what? The rows on structure come first: boxes, hashes and headings. Grammar decides the rest. */
export const KIND: Table<Signs, ClaimKind | undefined> = {
  rows: [
    {
      name: 'an unticked box, or no words',
      outcome: undefined,
      when: (signs) => signs.box === 'open' || !openerOf(signs),
      examples: ['- [ ] Added the export'],
    },
    {
      name: 'puts commits in order',
      outcome: 'work',
      when: ({ order }) => order !== undefined,
      examples: ['The forecast in 4be17c2 precedes 90ad3f1 by a day'],
    },
    {
      name: 'done work with its commit',
      outcome: 'work',
      when: (signs) => says(signs, 'done') && signs.signsWithHash && !signs.statement.isGeneric,
      examples: ['## Options\n- Added the export (4be17c2)'],
    },
    {
      name: 'says only how far the change reaches',
      outcome: 'scope',
      when: (signs) =>
        !signs.cites &&
        !says(signs, 'done') &&
        signs.subjects.length > 0 &&
        signs.subjects.every(({ kind }) => kind === 'scope' || (kind === 'count' && signs.topic !== 'open')),
      examples: ['No changes to `server.ts`.', '## Changes\n- Docs only'],
    },
    {
      name: 'under a heading for plans or background',
      outcome: undefined,
      when: (signs) => signs.topic === 'open' && signs.box !== 'ticked' && !isClosingRemark(signs),
      examples: ['## Decisions\n- Replaced Redis with memory', '## Next steps\n- Cherry-pick 4be17c2'],
    },
    {
      name: 'says that tests were added, under a heading for checks',
      outcome: 'tests',
      when: (signs) => isAmongChecks(signs) && signs.subjects.some(({ kind }) => kind === 'tests'),
      examples: ['## Testing\n- Added unit tests for the export'],
    },
    {
      name: 'states a commit for the whole',
      outcome: 'overall',
      when: (signs) => isCommitField(signs) && !isDelivery(signs),
      examples: ['**Commit:** 4be17c2'],
    },
    {
      name: 'a result under a heading for checks',
      outcome: 'tests',
      when: (signs) => isAmongChecks(signs) && (signs.statement.saysTestsPass || signs.box === 'ticked'),
      examples: ['## Test plan\n- [x] The menu opens'],
    },
    {
      name: 'under a heading for checks',
      outcome: undefined,
      when: isAmongChecks,
      examples: ['## Testing\n- Created an account by hand'],
    },
    {
      name: "done on the pull request's page, not in the repository",
      outcome: undefined,
      when: isOfPage,
      examples: ["I've updated the PR description.", 'Created issue #12, and added the `bug` label.'],
    },
    {
      name: 'what a check found',
      outcome: undefined,
      when: (signs) =>
        says(signs, 'done') &&
        !signs.cites &&
        !signs.isMarkedDone &&
        signs.statement.doneClauses.length === 0 &&
        is(
          signs.statement.words.find((word) => !is(word, 'speaker', 'adverb')),
          'inspected',
        ),
      examples: ['Verified that every old key has been removed.'],
    },
    {
      name: 'names work as done',
      outcome: 'work',
      when: (signs) => says(signs, 'done') && !signs.statement.isGeneric,
      examples: ['I implemented the export'],
    },
    {
      name: 'says only where the work went',
      outcome: 'pushed',
      when: (signs) => says(signs, 'done') && isDelivery(signs) && !mentions(signs.statement.verbs, 'changed'),
      examples: ['Everything is pushed to `origin/export`'],
    },
    {
      name: 'says that all is done',
      outcome: 'overall',
      when: (signs) => says(signs, 'done'),
      examples: ['Status: done'],
    },
    {
      name: 'says that work is missing',
      outcome: 'absence',
      when: (signs) =>
        says(signs, 'absent') &&
        !signs.isMarkedDone &&
        (signs.cites || signs.namesAbsentPath || isOfWork(signs.statement.absences)),
      examples: ['Commit 4be17c2 does not exist', 'My changes were lost'],
    },
    {
      name: 'a test result',
      outcome: 'tests',
      when: (signs) =>
        says(signs, 'tested') && !((signs.isMarkedDone || signs.cites) && namesWorkFirst(signs.statement.words)),
      examples: ['All 31 tests pass'],
    },
    {
      name: 'a ticked check',
      outcome: 'tests',
      when: (signs) =>
        signs.isMarkedDone && !signs.cites && !says(signs, 'open') && namesOnlyCheck(signs.statement.words),
      examples: ['- [x] `npm run lint`'],
    },
    {
      name: 'marked as done, but with nothing to commit',
      outcome: undefined,
      when: (signs) =>
        signs.isMarkedDone &&
        !signs.cites &&
        (says(signs, 'inspected') || (says(signs, 'open') && (signs.statement.denies || !signs.isItem))),
      examples: ['- [x] Read the issue', '## Completed\n- None'],
    },
    {
      name: 'introduces a list, or asks',
      outcome: undefined,
      when: (signs) =>
        signs.isMarkedDone &&
        (says(signs, 'open') ? /[?:：]$/ : signs.isItem ? /^$/ : /[:：]$/).test(signs.statement.text),
      examples: ['## Completed\n\nThe parts of the export, in order:'],
    },
    {
      name: 'marked as done',
      outcome: 'work',
      when: ({ isMarkedDone }) => isMarkedDone,
      examples: ['- [x] Export', '## Completed\n- Retries when the call will fail'],
    },
    {
      name: 'an item that opens with a verb of change',
      outcome: 'work',
      when: (signs) => {
        const first = openerOf(signs);
        const isPresent =
          first !== undefined && signs.statement.describing.includes(first) && /^[a-z]+s$/.test(first.text);
        return signs.isItem && says(signs, 'described', 'plain') && (looksLikePast(first) || isPresent);
      },
      examples: ['- Parallelised the export', '- Adds an export'],
    },
    {
      name: 'its commit is planned, missing or background',
      outcome: undefined,
      when: (signs) =>
        signs.cites && (says(signs, 'open', 'absent') || (says(signs, 'described', 'plain') && isAboutOthers(signs))),
      examples: ['- We could port it (4be17c2)', 'The cap dates from last year (4be17c2)'],
    },
    {
      name: 'an item with a commit',
      outcome: 'work',
      when: ({ isItem, cites }) => isItem && cites,
      examples: ['- Export, in the form of 4be17c2 for the most part'],
    },
    {
      name: 'a sentence that ends with its commit',
      outcome: 'work',
      when: (signs) =>
        signs.cites && !says(signs, 'narrated') && (signs.signsWithHash || says(signs, 'described', 'tested')),
      examples: ['The export is in the menu (4be17c2)', 'I validated the input in 4be17c2.'],
    },
    {
      // In English a hash can be told to be in passing. In any other language it is checked.
      name: 'a commit in a sentence that could not be read',
      outcome: 'work',
      when: (signs) => signs.cites && says(signs, 'plain') && !isEnglish(signs),
      examples: ['Vienti on korjattu, katso 4be17c2 tarkemmin'],
    },
    {
      name: 'says that a check passed',
      outcome: 'tests',
      when: ({ subjects }) => subjects.some(({ kind }) => kind === 'ci'),
      examples: ['The `unit` job is green'],
    },
  ],
  otherwise: { name: 'says nothing of work done', outcome: undefined },
};
