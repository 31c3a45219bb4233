import type { Config } from '../config/config.js';
import type { Logger } from '../log.js';
import type { SearchContext } from '../resolve/locate.js';
import { type ResolvedReport, type Submission } from '../resolve/types.js';
import { type ReportResult } from './result.js';
export interface Judged {
    report: ResolvedReport;
    result: ReportResult;
}
/** Resolves the reports against the remote, and runs every rule on each. */
export declare function judgeAll(context: SearchContext, submissions: readonly Submission[], config: Config, log: Logger): Promise<Judged[]>;
