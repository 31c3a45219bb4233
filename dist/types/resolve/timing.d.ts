import type { Citation } from '../report/types.js';
import { type Context, type ResolvedReport, type Timing, type Written } from './types.js';
interface Located extends Context, Pick<ResolvedReport, 'locations' | 'evidence'> {
    claimed: readonly Citation[];
}
/** Places a report in the branch's past, and says which commits its evidence had not seen. */
export declare function timeReport(written: Written, report: Located): Promise<Timing>;
export {};
