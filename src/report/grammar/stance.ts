import type { Table } from '../table.js';
import { is, mentions, type Word } from '../vocabulary/lexicon.js';
import { isAdverb } from './clause.js';
import type { Reading } from './verbs.js';

/**
 * `done` says that work happened. `described` is a change in the present tense. `narrated` is somebody else's. `open`
 * is a plan, a question or a denial. `plain` says none of these.
 */
export type Stance = 'done' | 'absent' | 'open' | 'narrated' | 'tested' | 'inspected' | 'described' | 'plain';

/** What the clauses of one sentence say. */
export interface Clauses {
  text: string;
  words: readonly Word[];
  readings: ReadonlySet<Reading>;
  /** The verbs that make it `done`. */
  verbs: readonly Word[];
  /** The verbs that describe a change without claiming it. */
  describing: readonly Word[];
  /** The clauses that say something is missing. */
  absences: readonly (readonly Word[])[];
  /** The clauses that plan or deny, so that a hash in them is no claim. */
  openClauses: readonly (readonly Word[])[];
  /** It says outright that its subject is not done, as opposed to merely holding a modal verb. */
  denies: boolean;
  /** It says that the work just mentioned is not pushed. */
  isWithdrawn: boolean;
  saysTestsPass: boolean;
  /** It finishes a review or a build, which changes nothing. */
  finishesProcess: boolean;
}

/** In "Plan 03: the export" the first word is a label. */
function opensWithLooking({ words }: Clauses): boolean {
  const at = words
    .slice(0, 8)
    .findIndex((word) => is(word, 'inspected') || !(word.kind === 'mark' || is(word, 'speaker') || isAdverb(word)));
  return is(words[at], 'inspected') && !(/^[\d.-]+$/.test(words[at + 1]?.text ?? '') && words[at + 2]?.kind === 'mark');
}

/** What does the sentence say as a whole? */
export const STANCE: Table<Clauses, Stance> = {
  rows: [
    {
      name: 'a question',
      outcome: 'open',
      when: ({ text }) => /[?？]\W{0,3}$/.test(text.slice(-8)),
      examples: ['Added the export?'],
    },
    {
      name: 'says that something is missing',
      outcome: 'absent',
      when: ({ absences, verbs }) => absences.length > 0 && !mentions(verbs, 'changed', 'pushed'),
      examples: ['Commit 4be17c2 does not exist'],
    },
    {
      name: "tells of somebody else's work",
      outcome: 'narrated',
      when: ({ readings, verbs, words }) =>
        readings.has('narrated') && !readings.has('mine') && !mentions(verbs, 'pushed') && verbs[0] !== words[0],
      examples: ['@worker-2 added the export in 4be17c2.'],
    },
    {
      name: 'says that work was done',
      outcome: 'done',
      when: ({ verbs, isWithdrawn }) => verbs.length > 0 && !isWithdrawn,
      examples: ['Added the export'],
    },
    {
      name: 'says that it is not done',
      outcome: 'open',
      when: ({ denies }) => denies,
      examples: ['Committed 4be17c2, but have not pushed it', '- Export (4be17c2): adds a menu, not pushed'],
    },
    {
      name: 'says that tests pass',
      outcome: 'tested',
      when: ({ saysTestsPass }) => saysTestsPass,
      examples: ['All 31 tests pass'],
    },
    {
      name: 'tells of looking, not of changing',
      outcome: 'inspected',
      when: (signs) => signs.finishesProcess || opensWithLooking(signs),
      examples: ['- [x] Read the issue', '- [x] Finished the review'],
    },
    {
      name: 'describes a change',
      outcome: 'described',
      when: ({ describing }) => describing.length > 0,
      examples: ['With 4be17c2 applied the export now streams'],
    },
    {
      name: 'a plan or a condition',
      outcome: 'open',
      when: ({ openClauses }) => openClauses.length > 0,
      examples: ['- We could port it (4be17c2)'],
    },
  ],
  otherwise: { name: 'has no verb of work', outcome: 'plain' },
};
