import type { Entity } from '../outline/shape.js';
import type { Decision } from '../table.js';
import type { Action } from '../types.js';
import { compile } from './skeleton.js';

// The few plainest forms of what is said of a name. Only these can block.

/** A name, or the list of names that it is in, with the skeleton on each side. */
export interface Mention {
  named: Entity;
  before: string;
  after: string;
  /** The heading, lead-in or label above it, in lower case. */
  under: string;
}

interface Form extends Decision<Action> {
  before: RegExp;
  after: RegExp;
  under?: RegExp;
  only?: Entity['kind'];
  examples: readonly string[];
}

const form = (
  name: string,
  outcome: Action,
  before: string,
  after: string,
  examples: string[],
  more?: Partial<Form>,
): Form => ({
  name,
  outcome,
  before: compile(`(?:${before})$`),
  after: compile(`^(?:${after})`),
  examples,
  ...more,
});

/** What may follow the object of a change to the code, and would not follow something that the program does. */
const CLOSES =
  'WORD{0,3}(?:END|(?:entirely|completely|now|in favou?r|from (?:the )?(?:[§¤]|repo|codebase|project|public api)|in [§#]))';
const LABEL = '[:—–|(-] |$';

export const PLAIN_FORMS: readonly Form[] = [
  form(
    'said to be there already',
    'present',
    '\\balready (?:implemented|done|there|in place|handled|present)\\b.*[:—-] ',
    '',
    ['This is already done: `IDLE_LIMIT` is set in `quota.ts`'],
    { only: 'name' },
  ),
  form('what is removed', 'removed', 'OWN REMOVES WORD{0,3}', CLOSES, [
    'Removed the unused `resetDaily` method',
    'Deletes `old.ts`',
  ]),
  form('the old name', 'removed', 'OWN RENAMES WORD{0,3}(?:from )?', 'WORD{0,2}(?:to|→) ', [
    'Renamed `rate` to `ratePerSecond`',
  ]),
  form('the new name', 'added', 'OWN RENAMES (?:\\S+ ){1,6}(?:to|→) ', '', ['Renamed the rate to `ratePerSecond`']),
  form('what is added', 'added', 'OWN (?:ADDS|included )WORD{0,4}(?:: )?', '', [
    'Added a `QuotaTable` class',
    'Introduces `quota.ts`',
  ]),
  form('called new', 'added', '(?:^|\\ban? )new WORD{0,2}(?:: )?', '', [
    '- New `QuotaTable` class',
    'Moves the parsing into a new `parseRow` function',
  ]),
  form('what is edited', 'changed', 'OWN (?:EDITS|SETS)WORD{0,2}', '', [
    'Updated `README.md`',
    'Refactored `refillBucket`',
  ]),
  form(
    'the file of a change',
    'changed',
    'OWN (?:(?:(?:ADDS|EDITS|FIXES|REMOVES|RENAMES|SETS)(?!WORD{0,3}(?:tests?|coverage) (?:for|of) )OBJECT(?:in|into)|ADDS OBJECT to) (?:the )?|FIXES)',
    '',
    ['Added the limiter in `src/limiter.ts`'],
    { only: 'path' },
  ),
  form(
    'put to use in a file',
    'used',
    'OWN [a-z]+ed WORD{0,2}',
    'WORD{0,2}(?:in|into) §',
    ['Wired `importOne` into `routes.ts`'],
    { only: 'name' },
  ),
  form('said to have been removed', 'removed', '^WORD{0,3}', 'WORD{0,2}IS*(?:removed|deleted) END', [
    '`old.ts` has been deleted',
    '- `old.ts`: removed',
  ]),
  form('said to have been added', 'added', '^WORD{0,3}', '\\( new \\)|WORD{0,2}IS+(?:added|created|introduced) ', [
    '`QuotaTable` was added',
  ]),
  form(
    'said to have been edited',
    'changed',
    '^WORD{0,2}',
    'WORD?IS+(?:updated|modified|changed) ',
    ['`README.md` was updated'],
    { only: 'path' },
  ),
  form('listed as removed', 'removed', '^', '\\. |$', ['Removed:\n- `old.ts`'], {
    under: /^\W*(?:files )?(?:removed|deleted)(?: files?)?\W*$/,
  }),
  form('in a list of changed files', 'changed', '^', LABEL, ['## Files changed\n- `a.ts`: the parser'], {
    only: 'path',
    under:
      /^\W*(?:\w+ )?(?:files? (?:changed|modified|updated|touched|created|added)|(?:changed|modified|updated|new) files?|modified|updated|added|created|changes(?: made)?)\b[^a-z]*$/,
  }),
];

export const plainFormOf = ({ named, before, after, under }: Mention): Form | undefined =>
  named.isCode
    ? PLAIN_FORMS.find(
        (each) =>
          (each.only ?? named.kind) === named.kind &&
          (each.under?.test(under) ?? true) &&
          each.before.test(before) &&
          each.after.test(after),
      )
    : undefined;
