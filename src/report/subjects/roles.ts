import type { Table } from '../table.js';
import { is } from '../vocabulary/lexicon.js';
import { ASIDE_ROWS, BACKGROUND_ROWS } from './asides.js';
import type { NameSigns, Role } from './signs.js';
import {
  does,
  isCalledCode,
  isCalledNew,
  isClose,
  isHead,
  isLabel,
  isNamedOutright,
  isObject,
  isPlace,
  isPlainChange,
  isSaid,
  isTopic,
  nounsAfter,
  predicateOf,
  says,
  standsAlone,
} from './signs.js';
import { TEST_ROWS, VERSION_ROWS } from './tests-and-versions.js';

/** Is this name a subject of its claim? If so, what is said to have happened to it, and how plainly? */
export const SUBJECT: Table<NameSigns, Role> = {
  rows: [
    ...BACKGROUND_ROWS,
    ...TEST_ROWS,
    ...VERSION_ROWS,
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
    ...ASIDE_ROWS,
    {
      name: 'what is removed',
      outcome: ['removed', 'sure'],
      when: (signs) =>
        does(signs, 'removes') &&
        isObject(signs) &&
        isNamedOutright(signs) &&
        (standsAlone(signs) || isCalledCode(signs) || signs.verb?.form === 'past'),
      examples: ['Removed the unused `resetDaily` method', 'Deletes `old.ts`'],
    },
    {
      name: 'removed, perhaps only when the program runs',
      outcome: ['removed', 'possible'],
      when: (signs) => does(signs, 'removes', 'replaces') && (isObject(signs) || signs.link === 'listed'),
      examples: ['Drops `null` from the list'],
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
      name: 'a file that the program may write',
      outcome: ['added', 'doubtful'],
      when: (signs) =>
        signs.kind === 'path' &&
        isObject(signs) &&
        /^(?:creates|writes|exports)$/.test(signs.via?.text ?? '') &&
        !is(signs.words[0], 'thisChange'),
      examples: ['- Build: creates `version.ts`'],
    },
    {
      name: 'a file that the program may refresh',
      outcome: ['changed', 'doubtful'],
      when: (signs) =>
        signs.kind === 'path' &&
        signs.verb?.form === 'present' &&
        signs.link === 'object' &&
        /^(?:on|when|whenever|if|at|during|each|every)$/.test(signs.after[nounsAfter(signs).length]?.text ?? '') &&
        does(signs, 'edits'),
      examples: ['- Regenerates `types.h` on a mismatch'],
    },
    {
      name: 'what is added',
      outcome: ['added', 'sure'],
      when: (signs) => does(signs, 'adds') && isObject(signs),
      examples: ['Added a `QuotaTable` class', 'Introduces `quota.ts`'],
    },
    {
      name: 'added under that name',
      outcome: ['added', 'sure'],
      when: (signs) =>
        does(signs, 'adds') &&
        signs.link !== 'place' &&
        signs.isCode &&
        /^(?:called|named)$/.test(signs.via?.text ?? '') &&
        !is(signs.words[signs.words.indexOf(signs.word) - 2], 'determiner') &&
        signs.before.length === 0,
      examples: ['Added a table called `QuotaTable`'],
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
      when: (signs) => does(signs, 'edits', 'bumps', 'moves') && isObject(signs) && signs.kind === 'name',
      examples: ['Refactored `refillBucket`'],
    },
    {
      name: 'a name that is fixed',
      outcome: ['changed', 'doubtful'],
      when: (signs) => does(signs, 'fixes') && isObject(signs),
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
          predicateOf(signs).deed === 'adds' &&
          (is(signs.after[0], 'perfect') || says(signs.before, /^new$/))),
      examples: ['`QuotaTable` was added'],
    },
    {
      name: 'called new',
      outcome: ['added', 'sure'],
      when: (signs) =>
        signs.isCode &&
        ((signs.link === 'topic' && isClose(signs) && says(signs.before, /^new$/)) ||
          (isCalledNew(signs) && (isHead(signs) || signs.before.length === 0))),
      examples: ['- New `QuotaTable` class', 'Moved the parsing into a new `parseRow` function'],
    },
    {
      name: 'in a list of deleted files',
      outcome: ['removed', 'sure'],
      when: (signs) =>
        signs.kind === 'path' &&
        isLabel(signs) &&
        signs.setting.listed === 'removed' &&
        // In "`a.ts`: the `retry` helper", the file only says where.
        !(
          /^[:—–-]$/.test(signs.after[0]?.text ?? '') &&
          (signs.after[1]?.kind === 'name' || is(signs.after[1], 'determiner'))
        ) &&
        /^[\w-]+\/.*[^/]$/.test(signs.text),
      examples: ['Files removed: `src/old.ts`'],
    },
    {
      name: 'listed under what is removed',
      outcome: ['removed', 'doubtful'],
      when: (signs) => isLabel(signs) && signs.setting.listed === 'removed',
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
        ((isLabel(signs) && signs.setting.listed !== undefined) || isSaid(signs, 'edits', 'fixes', 'other')),
      examples: ['## Files changed\n- `a.ts`: the parser'],
    },
    {
      name: 'listed under what is added',
      outcome: ['added', 'doubtful'],
      when: (signs) => isLabel(signs) && signs.setting.listed === 'added',
      examples: ['Added:\n- `QuotaTable`'],
    },
    {
      name: 'what the change concerns, though it may lie elsewhere',
      outcome: ['changed', 'possible'],
      when: (signs) =>
        (signs.verb !== undefined &&
          signs.link !== 'aside' &&
          !does(signs, 'removes') &&
          isClose(signs) &&
          (signs.link !== 'place' || isPlace(signs))) ||
        (isTopic(signs) &&
          ((isLabel(signs) && signs.setting.isItem) ||
            is(signs.after[nounsAfter(signs).length], 'now') ||
            (predicateOf(signs).isFinal && predicateOf(signs).deed !== undefined))),
      examples: ['Added `yaml` support', '`refillBucket` now rounds down'],
    },
  ],
  otherwise: { name: 'only mentioned', outcome: undefined },
};
