import type { Report } from '../types.js';
/** A handoff's list of changed files or new code makes claims, as a description's does. Its present tense and imperatives do not. */
export declare function asHandoff(report: Report): Report;
