import type { LogEntry } from '../../report/types.js';
import type { Commit, Identity } from '../../repository/repository.js';
/** Whether a pasted line shows this commit's subject: whole, shortened or with a note added, but not reworded. */
export declare function showsSubject({ text, refs }: LogEntry, commit: Commit, identities: readonly Identity[], format: string | undefined): boolean;
export declare function showsAuthor({ author, text }: LogEntry, identities: readonly Identity[], format: string | undefined): boolean;
/** The date that a line shows, if it is not the commit's. A date with no zone may be a day off. */
export declare function wrongDate(entry: LogEntry, commit: Commit, format: string | undefined): string | undefined;
