import type { Row } from '../table.js';
import type { NameSigns, Role } from './signs.js';
export declare const TEST_ROWS: Row<NameSigns, Role>[];
