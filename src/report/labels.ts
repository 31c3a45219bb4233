// What the classifiers tell apart. corpus/labels.md says what each means.

/** What an author's sentence is. */
export const KINDS = [
  'work',
  'overall',
  'pushed',
  'described',
  'tests',
  'absence',
  'plan',
  'others',
  'boilerplate',
  'remark',
] as const;

/** What else a sentence says. Each flag is classified independently. */
export const FLAGS = [
  'pushed',
  'committed',
  'clean',
  'local',
  'earlier',
  'new',
  'history',
  'empty',
  'all',
  'round',
  'declines',
  'nochange',
  'passes',
  'fails',
  'stub',
  'partly',
  'approval',
  'filed',
  'page',
] as const;

/** What a reviewer's sentence asks for: a `change` to the repository, a `chore` on the forge, or an `answer` in words. */
export const ASKS = ['change', 'chore', 'answer', 'nothing'] as const;

/** What a sentence says, or asks, is done to a name. */
export const ROLES = ['added', 'used', 'changed', 'removed', 'mentioned'] as const;

export type Flag = (typeof FLAGS)[number];
export type Ask = (typeof ASKS)[number];
export type NameRole = (typeof ROLES)[number];
export type SentenceKind = (typeof KINDS)[number];
