import type { Result } from '../../judge/result.js';
import type { Blocks } from './parts.js';
/** Each report's three proofs, and the log that the gate took for those that need paste none. */
export declare function proofTable({ reports, branch, head }: Result, limit: number): Blocks;
