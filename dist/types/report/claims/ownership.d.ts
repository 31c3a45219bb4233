import type { Table } from '../table.js';
import type { Ownership } from '../types.js';
import { type Signs } from './signs.js';
/** How plainly does a claim call the work its author's own? This only decides whether a post is a report. */
export declare const OWNERSHIP: Table<Signs, Ownership>;
