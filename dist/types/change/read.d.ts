import type { FileChange, Repository } from '../repository/repository.js';
import type { ChangedFile } from './change.js';
export declare const MAX_FILES = 1000;
export declare const MAX_PARSED_FILE_BYTES: number;
/** Reads the files of a change, the most telling first, and follows their renames. */
export declare function readFiles(repository: Repository, entries: readonly (FileChange & {
    sha: string;
})[], mayParse?: boolean): Promise<ChangedFile[]>;
