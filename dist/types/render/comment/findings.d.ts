import type { Finding, ReportResult, Result } from '../../judge/result.js';
import type { Blocks } from './parts.js';
/** A finding, and the report that has it. One about the whole pull request has none. */
export interface Placed {
    finding: Finding;
    report?: ReportResult;
}
/** Something is absent, as opposed to false. */
export declare function isLack({ finding }: Placed): boolean;
type Part = 'wrong' | 'doubted' | 'missing' | 'unmentioned' | 'minor';
/** The standing findings, by the part of the comment that shows them. */
export declare function sortFindings(result: Result): Record<Part, Placed[]>;
/** One line for each cause, however many reports share it. */
export declare function findingLines(placed: readonly Placed[], onlyWarns: boolean): string[];
/** The first lines, with the rest behind a click. */
export declare function firstLines(lines: readonly string[], shown: number, limit: number): Blocks;
export {};
