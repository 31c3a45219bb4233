import type { Table } from '../table.js';
import type { NameSigns, Role } from './signs.js';
/** Is this name a subject of its claim? If so, what is said to have happened to it, and how plainly? */
export declare const SUBJECT: Table<NameSigns, Role>;
