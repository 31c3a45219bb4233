import type { Context } from './types.js';
/**
 * Those of these hashes that the change holds as data: a pinned dependency, a submodule, a fixture. A document could
 * repeat an invented hash, so it does not count.
 */
export declare function dataAmong(context: Context, hashes: readonly string[]): Promise<Set<string>>;
