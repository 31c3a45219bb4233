import type { Subject } from '../report/types.js';
import { type Facts, type Match } from './types.js';
export declare function matchRemovedName(subject: Subject, { change, search, readAtTip }: Facts): Promise<Match>;
