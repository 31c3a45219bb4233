import type { Citation, Report } from '../report/types.js';
import type { Context, Location } from './types.js';
/** Keeps the tokens of one report that are citations, each with its state. The repository settles the doubtful ones. */
export declare function locateCitations(report: Report, located: ReadonlyMap<string, Location>, context: Context): Promise<Map<Citation, Location>>;
