import type { Commit } from '../../repository/repository.js';
/** Six digits are too few to be a citation. Credentials go first, since shortening their digits would hide their form. */
export declare const withoutHashes: (text: string) => string;
/** A commit's subject is not the agent's claim, so it is shown as code where it would read as more than the commit. */
export declare function completedItem({ sha, subject }: Commit): string;
/** The newest commits a line each, oldest first, after one line for all the others. `commits` is newest first. */
export declare function completedItems(commits: readonly Commit[], items: readonly string[], shown: number): string[];
/** A plan or a decision, exactly as it was given. Where it would read as a claim or as markup, it is set as a quotation. */
export declare function openItem(text: string): string;
/** A captured note was not written for the repository, so it is shortened and known credentials are masked. */
export declare const noteItem: (text: string) => string;
/** Whether an item is this note. Making the note's item takes a parse, so the text is compared first. */
export declare const showsNote: (item: string, text: string) => boolean;
