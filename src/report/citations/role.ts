import type { Table } from '../table.js';
import { is, isHash, mentions, type Word } from '../vocabulary/lexicon.js';
import { isBracketed, isSignOff, type Token } from './token.js';

/** `reference` is background in this repository. `foreign` is said in words to be another's, so it stays in doubt. */
export type Role = 'own' | 'reference' | 'foreign';

/** The words of its clause, without "the commit" at the end. */
function clauseOf({ lead }: Token): readonly Word[] {
  const start = lead.findLastIndex((word) => is(word, 'contrast', 'relative') || word.text === ';') + 1;
  const isFiller = (word: Word): boolean => is(word, 'commit', 'determiner') && !is(word, 'reference', 'background');
  return lead.slice(start, lead.findLastIndex((word) => !isFiller(word)) + 1);
}

const EARLIER_CHANGE =
  /(?:\b(?:the|an?|that) (?:previous|earlier|prior|original|old) (?:\w+ )?(?:fix|change|commit|attempt|version|pr)|\bbaseline|#\d+(?:'s)? (?:head|tip)) [([]`?$/i;

const claimsWork = (clause: readonly Word[]): boolean => mentions(clause, 'changed', 'pushed', 'committed');

/** Whose commit is it? A noun decides only where it stands right before the hash, outside a claim's object. */
export const ROLE: Table<Token, Role> = {
  rows: [
    {
      name: "in the address of a pull request's files",
      outcome: 'reference',
      when: ({ attached }) => /\/pull\/\d+\/files\/[\da-f.]*$/i.test(attached),
      examples: ['- Part two: https://github.com/shop/web/pull/12/files/4be17c2..90ad3f1'],
    },
    {
      name: 'in the address of a commit',
      outcome: 'own',
      when: ({ owner, words }) =>
        owner?.includes('/') === true && words.length > 0 && !mentions(words.slice(-3), 'reference'),
      examples: ['For example https://github.com/shop/web/commit/4be17c2'],
    },
    {
      name: 'in brackets after an earlier change',
      outcome: 'reference',
      when: (token) => isBracketed(token) && EARLIER_CHANGE.test(token.before) && !claimsWork(clauseOf(token)),
      examples: ['The previous fix (4be17c2) added a retry'],
    },
    {
      name: "stands for a commit's parent",
      outcome: 'reference',
      when: ({ after }) => /^[~^]\d*(?![.\d])/.test(after),
      examples: ['- Timed it against the old code (`4be17c2~1`)'],
    },
    {
      name: 'alone in brackets',
      outcome: 'own',
      when: isBracketed,
      examples: ['- Export, originally a script (4be17c2)'],
    },
    {
      name: 'follows a word that points back',
      outcome: 'reference',
      when: (token) => {
        const clause = clauseOf(token);
        return is(clause.at(-1), 'reference') && !(is(clause.at(-2), 'determiner') && claimsWork(clause));
      },
      examples: ['Fixed the leak introduced in 4be17c2', 'Reverted commit 4be17c2', 'Rebased (was 4be17c2)'],
    },
    {
      name: 'the new value of something that had another',
      outcome: 'reference',
      when: ({ words }) =>
        words.at(-1)?.text === 'to' &&
        isHash(words.at(-2)) &&
        words.at(-3)?.text === 'from' &&
        !is(words.at(-4), 'commit'),
      examples: ['Bumped `vendor/lib` from 90ad3f1 to 4be17c2'],
    },
    {
      name: 'labelled as a starting point',
      outcome: 'reference',
      when: (token) => {
        const clause = clauseOf(token);
        const at = clause.findLastIndex((word) => !/^(?:is|was|sits|at)$/.test(word.text));
        return is(clause[at], 'startingPoint') && (!claimsWork(clause) || is(clause[at - 1], 'reference'));
      },
      examples: ['Base: 4be17c2', 'main is at 4be17c2', 'Rebased onto main at 4be17c2'],
    },
    {
      name: 'follows the name of its source',
      outcome: 'foreign',
      when: (token) => {
        const [from, name] = clauseOf(token).slice(-2);
        return from?.text === 'from' && name?.kind !== 'mark' && !isSignOff(token);
      },
      examples: ['Ported the refill from billing-service `4e7d1c9` last week'],
    },
    {
      name: 'ported from the project that is named before it',
      outcome: 'foreign',
      when: (token) =>
        /^(?:(?:back)?port|mirror|match|follow|sync|track)(?:e?s|ed)?$/.test(clauseOf(token).at(-2)?.text ?? '') &&
        clauseOf(token).at(-1)?.senses.length === 0 &&
        is(token.lead.at(-1), 'commit'),
      examples: ['Ports vite commit 4e7d1c9'],
    },
    {
      name: 'said to be upstream',
      outcome: 'foreign',
      when: (token) => {
        const clause = clauseOf(token);
        const [before, verb, place] = clause.slice(-4);
        const isPassive = is(before, 'auxiliary', 'perfect') && is(verb, 'changed') && is(place, 'otherProject');
        return isPassive || (is(clause.at(-1), 'otherProject') && !isSignOff(token));
      },
      examples: ['Matched upstream commit 4e7d1c9', 'It was fixed upstream in 4e7d1c9'],
    },
    {
      name: 'in a clause about the past',
      outcome: 'reference',
      when: (token) => {
        const clause = clauseOf(token);
        return mentions(clause, 'background') && !claimsWork(clause);
      },
      examples: ['Fixed the race, which git blame puts at 4be17c2', 'For context, see 4be17c2'],
    },
  ],
  otherwise: { name: "offered as the author's own", outcome: 'own' },
};
