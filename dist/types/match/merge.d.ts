import type { Subject } from '../report/types.js';
import { type ClaimContext, type Match } from './types.js';
export declare const matchMerge: (subject: Subject, context: ClaimContext) => Promise<Match>;
