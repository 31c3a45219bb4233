import type { Table } from '../table.js';
import { is } from '../vocabulary/lexicon.js';
import { ASIDE_ROWS } from './asides.js';
import type { NameSigns, Role } from './signs.js';
import {
  does,
  followsObject,
  isBeside,
  isCalledCode,
  isCalledNew,
  isClose,
  isHead,
  isLabel,
  isNamedOutright,
  isNearStart,
  isObject,
  isPlace,
  isPlainChange,
  isSaid,
  isTopic,
  labelsChange,
  leadsObject,
  nounsAfter,
  predicateOf,
  says,
  standsAlone,
} from './signs.js';
import { TEST_ROWS } from './tests.js';

const REMOVING =
  /^(?:remov(?:e[sd]?|al)|delet(?:e[sd]?|ion)|dropped|eliminated|purge[sd]|retired|(?:gets? |got )?rid(?: of)?|(?:tears?|tore|takes?|took)(?: out)?|away)$/;
const ADDING = /^(?:added|addition|implement(?:ed|ation)|introduc(?:ed|tion)|created|brand-new)$/;

/** Is this name a subject of its claim? If so, what is said to have happened to it, and how plainly? */
export const SUBJECT: Table<NameSigns, Role> = {
  rows: [
    ...ASIDE_ROWS,
    ...TEST_ROWS,
    {
      name: 'said to be there already',
      outcome: ['present', 'sure'],
      when: (signs) =>
        signs.setting.saysAlready &&
        signs.kind === 'name' &&
        signs.isCode &&
        (isTopic(signs) || isObject(signs) || (signs.via?.text === ':' && signs.before.length === 0)),
      examples: ['This is already done: `IDLE_LIMIT` is set in `quota.ts`'],
    },
    {
      name: 'what is removed',
      outcome: ['removed', 'sure'],
      when: (signs) =>
        does(signs, 'removes') &&
        (signs.kind === 'path' ? isObject(signs) && isNamedOutright(signs) : leadsObject(signs)) &&
        (standsAlone(signs) || isCalledCode(signs) || signs.verb?.form === 'past'),
      examples: ['Removed the unused `resetDaily` method', 'Deletes `old.ts`'],
    },
    {
      name: 'the old name of what is renamed',
      outcome: ['removed', 'sure'],
      when: (signs) =>
        does(signs, 'renames') &&
        signs.isCode &&
        isClose(signs) &&
        isHead(signs) &&
        isNamedOutright(signs) &&
        (signs.link === 'source' ||
          (signs.link === 'object' && /^(?:to|→)$/.test(signs.after[nounsAfter(signs).length]?.text ?? ''))),
      examples: ['Renamed `rate` to `ratePerSecond`'],
    },
    {
      name: 'the new name of what is renamed',
      outcome: ['added', 'sure'],
      when: (signs) => does(signs, 'renames') && isPlace(signs) && /^(?:to|→)$/.test(signs.via?.text ?? ''),
      examples: ['Renamed the rate to `ratePerSecond`'],
    },
    {
      name: 'what is added',
      outcome: ['added', 'sure'],
      when: (signs) =>
        does(signs, 'adds') &&
        (isObject(signs) ||
          (signs.kind === 'name' &&
            ((leadsObject(signs) && isNearStart(signs)) || /^(?:called|named)$/.test(signs.via?.text ?? '')))),
      examples: ['Added a `QuotaTable` class', 'Introduces `quota.ts`'],
    },
    {
      name: 'what other code is turned into',
      outcome: ['added', 'sure'],
      when: (signs) =>
        does(signs, 'moves', 'edits') &&
        signs.verb?.form === 'past' &&
        signs.via?.text === 'into' &&
        says(signs.before, /^an?$/) &&
        isCalledCode(signs),
      examples: ['Extracted the refill into a `TokenBucket` class'],
    },
    {
      name: 'listed as added',
      outcome: ['added', 'doubtful'],
      when: (signs) =>
        does(signs, 'adds') && signs.link === 'listed' && signs.before.length === 0 && isHead(signs) && signs.isCode,
      examples: ['Added two tables: `Quota` and `Usage`'],
    },
    {
      name: 'a file that is changed',
      outcome: ['changed', 'sure'],
      when: (signs) =>
        signs.kind === 'path' &&
        isPlainChange(signs) &&
        (isObject(signs) || (signs.link === 'listed' && signs.before.length === 0 && isHead(signs))),
      examples: ['Updated `README.md`'],
    },
    {
      name: 'the file that a change is made in',
      outcome: ['changed', 'sure'],
      when: (signs) =>
        signs.kind === 'path' &&
        isPlace(signs) &&
        (isPlainChange(signs) ||
          does(signs, 'adds', 'renames', 'replaces', 'moves') ||
          (does(signs, 'removes') && signs.via?.text !== 'to')),
      examples: ['Added the limiter in `src/limiter.ts`'],
    },
    {
      name: 'the file of a change whose object has a word that could be a verb',
      outcome: ['changed', 'doubtful'],
      when: (signs) => signs.kind === 'path' && isNearStart(signs) && isHead(signs) && followsObject(signs),
      examples: ['Implemented custom rounding logic in `src/tax.ts`'],
    },
    {
      name: 'the file that something is taken from',
      outcome: ['changed', 'doubtful'],
      when: (signs) =>
        signs.kind === 'path' &&
        signs.link === 'source' &&
        signs.before.length === 0 &&
        does(signs, 'removes', 'moves'),
      examples: ['Removed the cap from `src/limiter.ts`'],
    },
    {
      name: 'a name that is changed',
      outcome: ['changed', 'sure'],
      when: (signs) =>
        does(signs, 'edits', 'bumps', 'moves') && isObject(signs) && signs.kind === 'name' && isNearStart(signs),
      examples: ['Refactored `refillBucket`'],
    },
    {
      name: 'a name that is put to use in a file',
      outcome: ['used', 'sure'],
      when: (signs) =>
        signs.kind === 'name' && isObject(signs) && signs.places.length > 0 && does(signs, 'other', 'uses'),
      examples: ['Wired `importOne` into `routes.ts`'],
    },
    {
      name: 'a name that is fixed, or changed deep in a sentence',
      outcome: ['changed', 'doubtful'],
      when: (signs) => does(signs, 'fixes', 'edits', 'bumps', 'moves') && isObject(signs),
      examples: ['Fixed `refillBucket`'],
    },
    {
      name: 'said to have been removed',
      outcome: ['removed', 'sure'],
      when: (signs) => isSaid(signs, 'removes'),
      examples: ['`old.ts` has been deleted', '- `old.ts`: removed'],
    },
    {
      name: 'said to have been added',
      outcome: ['added', 'sure'],
      when: (signs) =>
        isSaid(signs, 'adds') ||
        (isTopic(signs) &&
          predicateOf(signs).verbKind === 'adds' &&
          (signs.after.slice(0, 3).some((word) => is(word, 'perfect')) || says(signs.before, /^(?:new|an?)$/))),
      examples: ['`QuotaTable` was added'],
    },
    {
      name: 'the only name beside a word for removing',
      outcome: ['removed', 'sure'],
      when: (signs) => isBeside(signs, REMOVING),
      examples: ['- Removes all traces of `resetDaily`', '- Obsolete `old.ts` file deleted'],
    },
    {
      name: 'the only name beside a word for adding',
      outcome: ['added', 'sure'],
      when: (signs) => isBeside(signs, ADDING),
      examples: ['- Initial implementation of `QuotaTable`'],
    },
    {
      name: 'called new',
      outcome: ['added', 'sure'],
      when: (signs) =>
        signs.isCode &&
        ((signs.link === 'topic' && isClose(signs) && says(signs.before, /^new$/) && signs.before[0]?.text !== 'the') ||
          (isCalledNew(signs) && (isHead(signs) || signs.before.length === 0))),
      examples: ['- New `QuotaTable` class', 'Moves the parsing into a new `parseRow` function'],
    },
    {
      name: 'listed under what is removed',
      outcome: ['removed', 'sure'],
      // In "`a.ts`: the `retry` helper", the file only says where.
      when: (signs) => isLabel(signs) && signs.setting.listed === 'removed' && signs.after.length <= 1,
      examples: ['Removed:\n- `old.ts`'],
    },
    {
      name: 'a file said to be left alone',
      outcome: undefined,
      when: (signs) =>
        isTopic(signs) &&
        (says(signs.after.slice(0, 4), /^(?:kept|left|not|no|see|existing|already|needs?|todo|→)$/) ||
          (signs.kind === 'path' && says(signs.words, /^(?:unchanged|untouched|no changes.*|(?:changes )?needed)$/))),
      examples: ['## Changes\n- `README.md` — kept apart'],
    },
    {
      name: 'in a list of changed files',
      outcome: ['changed', 'sure'],
      when: (signs) =>
        signs.kind === 'path' &&
        ((isLabel(signs) && signs.setting.listed !== undefined) ||
          isSaid(signs, 'edits', 'fixes') ||
          // "`a.rb` is generated" says how things stand.
          (isSaid(signs, 'other') && !/^(?:is|are)$/.test(signs.after[0]?.text ?? ''))),
      examples: ['## Files changed\n- `a.ts`: the parser'],
    },
    {
      name: 'the file that labels a change',
      outcome: ['changed', 'doubtful'],
      when: (signs) => signs.kind === 'path' && labelsChange(signs),
      examples: ['- `src/tax.ts`: extend the rounding', '- **Clearer warning** (`src/tax.ts`): include the rate'],
    },
    {
      name: 'listed under what is added',
      outcome: ['added', 'doubtful'],
      when: (signs) => isLabel(signs) && signs.setting.listed === 'added',
      examples: ['Added:\n- `QuotaTable`'],
    },
    {
      name: 'what the change concerns, though it may lie elsewhere',
      outcome: ['changed', 'unlikely'],
      when: (signs) =>
        (signs.verb !== undefined &&
          signs.link !== 'aside' &&
          !does(signs, 'removes') &&
          isClose(signs) &&
          (signs.link !== 'place' || isPlace(signs))) ||
        (isTopic(signs) &&
          ((isLabel(signs) && signs.setting.isItem) ||
            is(signs.after[nounsAfter(signs).length], 'now') ||
            (predicateOf(signs).isFinal && predicateOf(signs).verbKind !== undefined))),
      examples: ['`refillBucket` now rounds down'],
    },
    {
      name: 'part of what an item changes, though it may be older',
      outcome: ['mentioned', 'doubtful'],
      when: (signs) =>
        signs.kind === 'name' &&
        signs.isCode &&
        signs.verb !== undefined &&
        (does(signs, 'adds') || (signs.setting.isItem && !does(signs, 'removes', 'replaces', 'fixes', 'renames'))) &&
        isNearStart(signs) &&
        !says(
          signs.words.slice(0, signs.words.indexOf(signs.word)),
          /^(?:like|instead|than|not|no|without|unlike|modell?ed|similar|from|e\.g|when|if|which|that|so|because|;|\()$/,
        ) &&
        signs.words.slice(0, signs.words.indexOf(signs.word)).every((word) => word.kind !== 'name'),
      examples: ['- Retry failed connects up to `MAX_RETRIES` times'],
    },
  ],
  otherwise: { name: 'only mentioned', outcome: ['mentioned', 'unlikely'] },
};
