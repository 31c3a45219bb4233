import { type Decision, decide, type Table } from '../table.js';
import type { Tag } from '../vocabulary/language.js';
import { is, isHash, isIn, mentions, type Word } from '../vocabulary/lexicon.js';
import {
  DONE_TAGS,
  endsPhrase,
  isAboutGit,
  isAdjective,
  isBreak,
  isDenied,
  isMention,
  isPlanned,
  isSomebodyElses,
  looksLikePast,
  opensClause,
  placeOf,
  precedesHash,
  pushesSomethingElse,
  type VerbPlace,
} from './clause.js';

/**
 * What a verb says in its clause. `mine` is "I added", `direct` is "Added", `passive` is "has been added", `described`
 * is "adds", and `narrated` is somebody else's doing.
 */
export type Reading = 'mine' | 'direct' | 'passive' | 'described' | 'narrated' | 'denied' | 'planned' | 'nothing';

const SAME_IN_THE_PAST = /^(?:set|reset|put|cut|split)$/;

const isDelivery = ({ verb }: VerbPlace): boolean => is(verb, 'pushed', 'committed');
const follows = ({ subject }: VerbPlace, ...tags: Tag[]): boolean => is(subject, ...tags);

/** A present form: "adds", "now". */
export const PRESENT_VERBS: Table<VerbPlace, Reading> = {
  rows: [
    { name: 'a denied present form', outcome: 'nothing', when: isDenied, examples: ['- Adds nothing'] },
    {
      name: 'a present form in a plan',
      outcome: 'planned',
      when: isPlanned,
      examples: ['If this PR adds a row, tell me'],
    },
    {
      name: 'a present form in a language of free word order',
      outcome: 'described',
      when: ({ language }) => !language.subjectPrecedesVerb,
      examples: ['El parche corrige la exportación'],
    },
    {
      name: '"now" after a subject',
      outcome: 'described',
      when: ({ verb, subject }) => is(verb, 'now') && subject !== undefined,
      examples: ['The export now streams its rows'],
    },
    {
      name: 'closes an issue',
      outcome: 'nothing',
      when: ({ verb, after }) =>
        is(verb, 'stock') && /#\d+$|^[\w.-]+\/[\w.-]+$|\/issues\/\d+$/.test(after[0]?.text ?? ''),
      examples: ['- Fixes #12'],
    },
    {
      name: 'a present form whose subject is the change',
      outcome: 'described',
      when: ({ verb, subject }) =>
        !is(verb, 'now') && (isBreak(subject) || isHash(subject) || is(subject, 'thisChange')),
      examples: ['- Adds an export', 'This PR adds an export'],
    },
  ],
  otherwise: { name: 'a present form with another subject', outcome: 'nothing' },
};

/** A past form or a state: "added", "done". */
export const PAST_VERBS: Table<VerbPlace, Reading> = {
  rows: [
    {
      name: 'denied',
      outcome: 'denied',
      when: isDenied,
      examples: ['I have not added it', 'Pushed: no', 'Der Export ist noch nicht gepusht'],
    },
    { name: 'planned', outcome: 'planned', when: isPlanned, examples: ['Once I have added it, tell me'] },
    {
      name: "somebody else's doing",
      outcome: 'narrated',
      when: isSomebodyElses,
      examples: ['@worker-2 added the export in 4be17c2', 'Fixed by @worker-2 in 4be17c2.'],
    },
    {
      name: 'what the author said earlier',
      outcome: 'narrated',
      when: ({ before }) =>
        /\bi (?:\w+ly )?(?:said|claimed|reported|told you)(?: that)? i\b/.test(
          before.map(({ text }) => text).join(' '),
        ),
      examples: ['I said I had pushed 4be17c2'],
    },
    {
      name: 'pushes something that is no commit',
      outcome: 'nothing',
      when: pushesSomethingElse,
      examples: ['I pushed the item onto the queue'],
    },
    {
      name: 'the author is its subject',
      outcome: 'mine',
      when: ({ language, subject }) => isIn(language, subject, 'speaker'),
      examples: ['I added the export'],
    },
    {
      name: 'set in the past',
      outcome: 'nothing',
      when: ({ before }) => mentions(before, 'background'),
      examples: ['Last year: added the export'],
    },
    {
      name: 'in the first person',
      outcome: 'mine',
      when: ({ language, before, verb }) =>
        !language.subjectPrecedesVerb &&
        (before.some((word) => isIn(language, word, 'speaker')) || language.speakerForms?.test(verb.text) === true),
      examples: ['Añadí la exportación'],
    },
    {
      name: 'a past form in a language of free word order',
      outcome: 'direct',
      when: ({ language }) => !language.subjectPrecedesVerb,
      examples: ['Den Export sauber ergänzt für alle'],
    },
    {
      name: 'an adjective',
      outcome: 'nothing',
      when: (place) => opensClause(place) && isAdjective(place),
      examples: ['Deleted projects get a timestamp', 'Complete the form'],
    },
    {
      name: "continues the author's sentence",
      outcome: 'mine',
      when: (place) =>
        (opensClause(place) || follows(place, 'conjunction')) &&
        (is(place.opener, 'speaker') || mentions(place.before, 'speaker')),
      examples: ['I read the issue and added the export'],
    },
    { name: 'a past form opens the clause', outcome: 'direct', when: opensClause, examples: ['Added the export'] },
    {
      name: 'continues a past form',
      outcome: 'direct',
      when: (place) =>
        follows(place, 'conjunction') &&
        (is(place.opener, ...DONE_TAGS, 'inspected', 'conjunction') ||
          looksLikePast(place.opener) ||
          SAME_IN_THE_PAST.test(place.opener?.text ?? '')),
      examples: ['Read the issue and added the export', 'Set `rate` to 20 and added the export'],
    },
    {
      name: 'a commit or a push in git',
      outcome: 'direct',
      when: (place) => isDelivery(place) && isAboutGit(place),
      examples: ['Everything is pushed to the branch'],
    },
    {
      name: 'a commit or a push of something else',
      outcome: 'nothing',
      when: isDelivery,
      examples: ['The transaction has been committed when the block exits'],
    },
    {
      name: 'in the perfect tense',
      outcome: 'passive',
      when: (place) =>
        follows(place, 'perfect') || (follows(place, 'conjunction') && mentions(place.before, 'perfect')),
      examples: ['The export has been added to the menu'],
    },
    {
      name: 'states that it is done',
      outcome: 'passive',
      when: (place) =>
        follows(place, 'auxiliary') &&
        !follows(place, 'pastAuxiliary') &&
        (precedesHash(place) || (is(place.verb, 'finished', 'settled') && endsPhrase(place))),
      examples: ['The leak is fixed.', 'The export is added in 4be17c2'],
    },
    {
      name: 'explains how things are',
      outcome: 'described',
      when: (place) =>
        follows(place, 'auxiliary') ||
        (follows(place, 'conjunction') && mentions(place.before, 'auxiliary') && !endsPhrase(place)),
      examples: ['With 4be17c2 applied it is implemented in the driver'],
    },
    {
      name: 'part of a noun phrase',
      outcome: 'nothing',
      when: (place) => follows(place, 'determiner', 'preposition', 'conjunction') || isHash(place.subject),
      examples: ['A list of the deleted'],
    },
    {
      name: 'ends a headline',
      outcome: 'passive',
      when: (place) =>
        is(place.verb, 'finished')
          ? endsPhrase(place) || is(place.next, 'preposition')
          : precedesHash(place) || place.after.length === 0,
      examples: ['Limiter added', 'Phase 2 complete'],
    },
  ],
  otherwise: { name: 'a past form with another subject', outcome: 'nothing' },
};

/** A past form that the vocabulary does not list, or "did". */
export const UNLISTED_VERBS: Table<VerbPlace, Reading> = {
  rows: [
    {
      name: 'somebody else did it',
      outcome: 'narrated',
      when: ({ verb, subject }) => verb.text === 'did' && isMention(subject),
      examples: ['@worker-2 did the export in 4be17c2.'],
    },
    {
      name: 'an unlisted past form after "I"',
      outcome: 'passive',
      when: ({ verb, subject, before }) =>
        looksLikePast(verb) && is(subject, 'speaker') && !mentions(before, 'hypothetical'),
      examples: ['I parallelised the export'],
    },
  ],
  otherwise: { name: 'an unlisted past form', outcome: 'nothing' },
};

/** Nothing where the word is no verb that the reader knows. */
export function readVerb(clause: readonly Word[], at: number): Decision<Reading> | undefined {
  const verb = clause[at];
  if (is(verb, ...DONE_TAGS)) return decide(PAST_VERBS, placeOf(clause, at));
  if (is(verb, 'describes', 'now')) return decide(PRESENT_VERBS, placeOf(clause, at));
  return verb?.text === 'did' || looksLikePast(verb) ? decide(UNLISTED_VERBS, placeOf(clause, at)) : undefined;
}
