import { type Word } from '../vocabulary/lexicon.js';
/** Stands for another repository that the text does not name. */
export declare const UNNAMED_REPOSITORY = "?";
/** What stands directly before a hash, as in `owner/name@` or a commit's address. Without a slash it is no repository. */
export declare const attachedOwner: (attached: string) => string | undefined;
/** The repository that a heading, a parent item or a sentence speaks of. In "the `billing` repository lookup" it speaks of a lookup. */
export declare function repositoryNamedIn(text: string, words: readonly Word[]): string | undefined;
/** "Repository: `owner/name`" holds for the rest of its section. */
export declare const repositoryField: (text: string) => string | undefined;
