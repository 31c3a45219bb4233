import type { Terms } from './terms.js';
export type Topic = 'ci' | 'edited-ci' | 'loosened-ci' | 'dependency' | 'migration' | 'skipped-tests' | 'any-skip' | 'removed-tests' | 'edited-tests' | 'coverage';
/** The terms without what is only denied: "no changes to `infra/`" does not tell of a change there. */
export declare function affirmedIn(terms: Terms): Terms;
export declare function topicsOf({ text }: Terms): Set<Topic>;
