import type { Table } from '../table.js';
import type { Signs } from './signs.js';
/** A sentence that is no claim elsewhere may be one in a description, which speaks for the change. Is it? */
export declare const DESCRIBED: Table<Signs, boolean>;
