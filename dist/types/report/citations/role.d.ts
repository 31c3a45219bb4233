import type { Table } from '../table.js';
import { type Token } from './token.js';
/** `reference` is background in this repository. `foreign` is said in words to be another's, so it stays in doubt. */
export type Role = 'own' | 'reference' | 'foreign';
/** Whose commit is it? A noun decides only where it stands right before the hash, outside a claim's object. */
export declare const ROLE: Table<Token, Role>;
