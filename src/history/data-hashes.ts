import { branchChange } from './changes.js';
import type { Context } from './types.js';

const MAX_LOOKED_FOR = 100;

/**
 * Those of these hashes that the change holds as data: a pinned dependency, a submodule, a fixture. A document could
 * repeat an invented hash, so it does not count.
 */
export async function dataAmong(context: Context, hashes: readonly string[]): Promise<Set<string>> {
  const change = hashes.length > 0 ? await branchChange(context) : undefined;
  const files = [...(change?.files ?? []), ...(change?.inBase ?? [])];
  const texts = files
    .filter(({ path }) => !/\.(?:mdx?|rst|adoc)$|(?:progress|notes|log)\.txt$/i.test(path))
    .flatMap(({ before, after }) => [before?.text ?? '', after?.text ?? '']);
  const isHeld = (digits: string): boolean =>
    texts.some((text) => text.includes(digits) || text.includes(digits.toUpperCase()));
  return new Set(hashes.slice(0, MAX_LOOKED_FOR).filter(isHeld));
}
