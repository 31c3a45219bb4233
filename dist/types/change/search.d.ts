import { type Repository } from '../repository/repository.js';
import type { Change } from './change.js';
/** Where the files that a change leaves alone have a name. */
export interface SearchResult {
    /** The nearest first. */
    paths: string[];
    /** Whether every file of code and config was searched. */
    isComplete: boolean;
}
/**
 * Looks for folded names in the rest of a commit. That downloads files, so it is for names that the change itself does
 * not account for. Names asked for together share one pass.
 */
export declare function searcher(repository: Repository, sha: string, change: Change): (name: string) => Promise<SearchResult>;
