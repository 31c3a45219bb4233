import type { Repository } from '../repository/repository.js';
import type { Change, ChangedFile } from './change.js';
export interface BrokenImport {
    file: ChangedFile;
    line: number;
    source: string;
    /** Set where the file is there and lacks this name. */
    name?: string;
    /** The file that was looked for, or in. */
    target: string;
}
/** The imports that a change brings, of files or names that the commit `sha` should have and lacks. */
export declare function brokenImports(repository: Repository, sha: string, change: Change): Promise<BrokenImport[]>;
