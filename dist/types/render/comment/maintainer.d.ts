import type { Result } from '../../judge/result.js';
import type { Placed } from './findings.js';
import type { Blocks } from './parts.js';
/** What only a maintainer can do about a rejection. */
export declare function forMaintainer(result: Result, errors: readonly Placed[]): Blocks;
export declare function waiverLines({ reports, waiver }: Result): Blocks;
