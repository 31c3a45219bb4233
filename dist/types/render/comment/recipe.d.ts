import type { Result } from '../../judge/result.js';
import type { Placed } from './findings.js';
import type { Blocks } from './parts.js';
/** The one way from this rejection to a passing status, complete enough for an agent that reads nothing else. */
export declare function recipe(result: Result, errors: readonly Placed[]): Blocks;
