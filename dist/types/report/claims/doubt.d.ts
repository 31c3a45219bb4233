import type { Located } from '../citations/find.js';
import type { Decision, Table } from '../table.js';
import type { Certainty } from '../types.js';
import type { Signs } from './signs.js';
/** Is a claim about work that leaves a commit? A `doubtful` one is taken so in a post, and not in a handoff, which also records state. */
export declare const DOUBT: Table<Signs, Certainty>;
/** "Job: 4be17c2" would be a claim because of its commit, and have a commit because it is a claim. */
export declare function doubtOfTokens(signs: Signs, tokens: readonly Located[]): Decision<Certainty> | undefined;
