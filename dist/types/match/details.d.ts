import type { Change } from '../change/change.js';
import type { Subject } from '../report/types.js';
import { type Match } from './types.js';
/** The match, unless the change differs from a detail of the claim. Then the claim gets no tick. */
export declare function withDetails(match: Match, subject: Subject, change: Change): Match;
