import type { Change, ChangedFile } from '../change/change.js';
import type { Subject } from '../report/types.js';
import { type Facts, type Match } from './types.js';
/** The most telling place in which a change has a name. */
export type Trace = 'defined' | 'old' | 'code' | 'test' | 'comment' | 'document' | 'none';
export declare function traceOf(key: string, change: Change): {
    trace: Trace;
    files: ChangedFile[];
};
/** The change does not show a name. That contradicts the claim only where nothing else accounts for the name. */
export declare function matchUnshown(subject: Subject, { change, search }: Facts): Promise<Match>;
