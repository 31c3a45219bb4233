import type { Row } from '../table.js';
import { type NameSigns, type Role } from './signs.js';
/** It comes with a verb of change, and is not what this change changed. */
export declare const ASIDE_ROWS: Row<NameSigns, Role>[];
