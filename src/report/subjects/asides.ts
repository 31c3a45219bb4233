import type { Row } from '../table.js';
import { is } from '../vocabulary/lexicon.js';
import { does, isCalledCode, isEntry, type NameSigns, type Role, says, textOf } from './signs.js';

const ELSEWHERE =
  /^(?:#\d+|\S+\/pull\/\d+|pr|pull request|previously|currently|originally|before|after|since|until|when|because|deferred|out of scope)$/;
/** With one of these as its verb or object, "to `a.ts`" is where a change went. */
const PUTS_INTO =
  /^(?:appl|append|prepend|port|backport|cop[yi]|propagat|extend|extract|promot|attach|commit|push|wir)|^(?:changes|edits?|fix(?:es)?|updates|tweaks?|improvements?)$/;

/** It comes with a verb of change, and is not what this change changed. */
export const ASIDE_ROWS: Row<NameSigns, Role>[] = [
  {
    name: 'a field that is answered with no',
    outcome: undefined,
    when: ({ words, word }) => /[?:] (?:no|none|n\/a)(?: \W|$)|\? :/.test(textOf(words.slice(words.indexOf(word)))),
    examples: ['- Added `quota.ts`: no'],
  },
  {
    name: 'in a sentence about another pull request or another time',
    outcome: undefined,
    when: ({ words, word, verb }) => {
      const lead = words.slice(0, words.indexOf(verb?.word ?? word)).slice(-30);
      const at = lead.findLastIndex(({ text }, index) => ELSEWHERE.test(text) && lead[index - 1]?.text !== 'this');
      // "Previously it crashed, so I added …" comes back to this change.
      const comesBack = lead
        .slice(at + 1)
        .some(
          (each, index) =>
            is(each, 'now', 'contrast') || /^(?:this|[,;])$/.test(each.text) || (index > 0 && is(each, 'speaker')),
        );
      return at !== -1 && !comesBack && !is(words[0], 'stock', 'changed', 'describes') && !is(lead[at + 1], 'changed');
    },
    examples: ['- Depends on #41 — provides `ledger.ts`', '- Before: the bundle was short — `quotaTable` dropped.'],
  },
  {
    name: 'given as a cause',
    outcome: undefined,
    when: (signs) =>
      signs.kind === 'name' &&
      !does(signs, 'adds', 'renames') &&
      /(?:Error|Exception|Warning)$|^E[A-Z]+$|^[A-Z]+\d+$/.test(signs.text) &&
      !isCalledCode(signs) &&
      signs.verb !== undefined,
    examples: ['Fixed the `RangeError` at midnight'],
  },
  {
    name: 'an entry in a list that a file keeps',
    outcome: undefined,
    when: (signs) =>
      signs.kind === 'path' && signs.link === 'object' && does(signs, 'adds', 'removes') && isEntry(signs),
    examples: ['Added `dist/` to `.gitignore`', 'Added `client.ts` as an entry point in `knip.json`'],
  },
  {
    name: 'a file that the program writes, which the repository need not have',
    outcome: ['changed', 'doubtful'],
    when: (signs) =>
      signs.kind === 'path' &&
      does(signs, 'edits', 'fixes') &&
      says(signs.before, /^(?:generated|emitted|scaffolded)$/),
    examples: ['Updates the generated `shop.config.js`'],
  },
  {
    name: 'what something is pointed at, or made to agree with',
    outcome: ['changed', 'unlikely'],
    when: (signs) =>
      signs.kind === 'path' &&
      signs.via?.text === 'to' &&
      does(signs, 'edits', 'fixes', 'other') &&
      !says(signs.words.slice(0, signs.words.indexOf(signs.via)), PUTS_INTO),
    examples: ['Changed the import to `src/utils.ts`'],
  },
];
