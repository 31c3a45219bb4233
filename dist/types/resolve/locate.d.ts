import type { Citation, Report } from '../report/types.js';
import type { SearchableRepository } from '../repository/repository.js';
import type { Context, Location, Target } from './types.js';
export interface SearchContext extends Context {
    repository: SearchableRepository;
}
export declare const digitsOf: (citation: Citation) => string;
/** It is offered as a commit of this repository. */
export declare const isOffered: (citation: Citation, target: Target) => boolean;
/** It has the form of a hash and stands in a claim, though the words around it suggest that it is something else. */
export declare function isSuspect(citation: Citation, target: Target): boolean;
/**
 * Gives one state to each distinct run of digits, and none to one that is only data in the change. The count of git
 * processes does not depend on how many there are.
 */
export declare function locate(context: SearchContext, reports: readonly Report[]): Promise<Map<string, Location>>;
