import { type Word } from './lexicon.js';
/** What a verb does to its object. */
export type VerbKind = 'adds' | 'includes' | 'removes' | 'renames' | 'replaces' | 'moves' | 'bumps' | 'edits' | 'fixes' | 'uses' | 'other';
/** Nothing where the word is no verb of change. */
export declare function verbKindOf(word: Word): VerbKind | undefined;
