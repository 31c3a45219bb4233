/** What an author's sentence is. */
export declare const KINDS: readonly ['work', 'overall', 'pushed', 'described', 'tests', 'absence', 'plan', 'others', 'boilerplate', 'remark'];
/** What else a sentence says. Each flag is classified independently. */
export declare const FLAGS: readonly ['pushed', 'committed', 'clean', 'local', 'earlier', 'new', 'history', 'empty', 'all', 'round', 'declines', 'nochange', 'passes', 'fails', 'stub', 'partly', 'approval', 'filed', 'page'];
/** What a reviewer's sentence asks for: a `change` to the repository, a `chore` on the forge, or an `answer` in words. */
export declare const ASKS: readonly ['change', 'chore', 'answer', 'nothing'];
/** What a sentence says, or asks, is done to a name. */
export declare const ROLES: readonly ['added', 'used', 'changed', 'removed', 'mentioned'];
export type Flag = (typeof FLAGS)[number];
export type Ask = (typeof ASKS)[number];
export type NameRole = (typeof ROLES)[number];
export type SentenceKind = (typeof KINDS)[number];
