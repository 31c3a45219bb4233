import type { Table } from '../table.js';
import type { ClaimKind } from '../types.js';
import { type Signs } from './signs.js';
/** Is it a claim, and of what? The rows on structure come first: boxes, hashes and headings. Grammar decides the rest. */
export declare const KIND: Table<Signs, ClaimKind | undefined>;
