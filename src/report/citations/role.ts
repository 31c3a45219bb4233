import type { Table } from '../table.js';
import { COMMIT, endingIn, isAttribution, isBracketed, type Token, tellsOfWork } from './token.js';

/** `reference` is background in this repository. `foreign` is said in words to be another's, so it stays in doubt. */
export type CitationRole = 'own' | 'reference' | 'foreign';

const ARTICLE_AND_COMMIT = new RegExp(
  `(?:(?:^| )(?:the|an?|this|my|our))?(?: ?${endingIn(COMMIT.replace(/ (?:cherry-pick|revert)/g, '')).source}|$)`,
);

/** Its clause so far, without "the commit" at the end. */
const clauseOf = ({ lead }: Token): string =>
  (lead.split(/;|\b(?:but|however|although|though|because|so|while|whereas|except|which)\b/).at(-1) ?? '')
    .replace(ARTICLE_AND_COMMIT, '')
    .trim();

const POINTS_BACK = endingIn(`
  since from before after was were formerly previously on_top_of onto (?:based|built|builds|building|stacked)_on against (?:un)?like vs versus
  instead_of replac(?:es|ing) supersedes revert(?:s|ed|ing)? undo(?:es)? cherry-pick(?:ed)? (?:introduced|caused|broken|added|regressed)_by
  (?:introduced|broken?|regressed)_(?:in|with) between per e\\.g\\.? (?:re-)?reviewed (?:looked|read_it|read_the_branch)_at compared_(?:to|with)
  roll_?back_to follow-up_(?:to|on) similar_to used_in started_(?:at|on) about (?:came|arrived)_(?:in_)?(?:in|from|with) dates_from back_(?:to|in)
  predates (?:traced|bisected)_(?:it_)?to seit desde depuis (?:introdu|bas|eingeführt)\\S*_(?:en|em|no|dans|par|sur|in|mit|auf) начиная_с после появил\\S+_в 基于 自`);
const STARTING_POINT = endingIn(
  '(?:base|parent|baseline|merge.base|(?:branch|starting)_point|main|master|trunk|develop|old|previous|before)`?(?:_(?:is|was|sits|at))*',
);
const OF_THE_PAST =
  /\b(?:originally|originalmente|historically|last (?:year|month|week)|ago|(?:was|were) (?:first )?(?:introduced|caused)|git (?:blame|bisect)|bisected|first bad|for (?:example|reference|context)|(?:your|their|his|her) (?:\w+ )?(?:commit|changes?))\b|引入|最初|導入され|もともと|元々|도입되|원래/;
const EARLIER_CHANGE =
  /(?:\b(?:the|an?|that) (?:previous|earlier|prior|original|old) (?:\w+ )?(?:fix|change|commit|attempt|version|pr)|\bbaseline|#\d+(?:'s)? (?:head|tip)) [([]`?$/i;

/** Whose commit is it? A noun decides only where it stands right before the hash, outside a claim's object. */
export const ROLE: Table<Token, CitationRole> = {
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
      when: ({ owner, sentence }) =>
        owner?.includes('/') === true &&
        sentence.includes(' ') &&
        !POINTS_BACK.test(sentence.replace(/(?: (?:commit|#))* \S*$/, '')),
      examples: ['For example https://github.com/shop/web/commit/4be17c2'],
    },
    {
      name: 'in brackets after an earlier change',
      outcome: 'reference',
      when: (token) => isBracketed(token) && EARLIER_CHANGE.test(token.before) && !tellsOfWork(clauseOf(token)),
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
      when: (token) =>
        POINTS_BACK.test(clauseOf(token)) &&
        !(/\b(?:the|an?) \S+$/.test(clauseOf(token)) && tellsOfWork(clauseOf(token))),
      examples: ['Fixed the leak introduced in 4be17c2', 'Reverted commit 4be17c2', 'Rebased (was 4be17c2)'],
    },
    {
      name: 'the new value of something that had another',
      outcome: 'reference',
      when: ({ sentence }) => /(?<!commits? )from # to$/.test(sentence),
      examples: ['Bumped `vendor/lib` from 90ad3f1 to 4be17c2'],
    },
    {
      name: 'labelled as a starting point',
      outcome: 'reference',
      when: (token) =>
        STARTING_POINT.test(clauseOf(token)) &&
        (!tellsOfWork(clauseOf(token)) ||
          POINTS_BACK.test(
            clauseOf(token)
              .replace(STARTING_POINT, '')
              .replace(/[ `]+$/, ''),
          )),
      examples: ['Base: 4be17c2', 'main is at 4be17c2', 'Rebased onto main at 4be17c2'],
    },
    {
      name: 'follows the name of its source',
      outcome: 'foreign',
      when: (token) => /\bfrom [^\s,(]+$/.test(clauseOf(token)) && !isAttribution(token),
      examples: ['Ported the refill from billing-service `4e7d1c9` last week'],
    },
    {
      name: 'ported from the project that is named before it',
      outcome: 'foreign',
      when: ({ lead }) =>
        /\b(?:(?:back)?port|mirror|match|follow|sync|track)(?:e?s|ed)? (?!the |in )[\w.-]+ commit$/.test(lead),
      examples: ['Ports vite commit 4e7d1c9'],
    },
    {
      name: 'said to be upstream',
      outcome: 'foreign',
      when: (token) =>
        /\b(?:is|was|been) \w+ed upstream \w+$/.test(clauseOf(token)) ||
        (/\b(?:upstream|submodule|vendored)$/.test(clauseOf(token)) && !isAttribution(token)),
      examples: ['Copied the parser of upstream commit 4e7d1c9', 'It was fixed upstream in 4e7d1c9'],
    },
    {
      name: 'in a clause about the past',
      outcome: 'reference',
      when: (token) => OF_THE_PAST.test(clauseOf(token)) && !tellsOfWork(clauseOf(token)),
      examples: ['Fixed the race, which git blame puts at 4be17c2', 'For context, see 4be17c2'],
    },
    {
      name: 'in a clause about the future',
      outcome: 'reference',
      when: (token) =>
        /(?:^|, |\band |\bthen )(?:i |we )?(?:will|i'll|should|plan to|need to) [^,]*$/.test(clauseOf(token)) &&
        !isAttribution(token),
      examples: ['Added the export, and will port 4be17c2 next'],
    },
  ],
  otherwise: { name: "offered as the author's own", outcome: 'own' },
};
