import type { Logger } from '../log.js';
import type { ResolvedReport, Source } from '../resolve/types.js';
import type { ReportResult } from './result.js';
export declare const labelOf: ({ kind, id, path }: Source) => string;
/** Writes to the debug log how a report was read, resolved and judged. */
export declare function logDecisions({ report, result }: {
    report: ResolvedReport;
    result: ReportResult;
}, log: Logger): void;
