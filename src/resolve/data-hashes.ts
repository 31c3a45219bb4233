import { diffOf, wholeSpan } from './diff.js';
import type { Context } from './types.js';

const MAX_LOOKED_FOR = 100;

/**
 * Those of these hashes that the change holds as data: a pinned dependency, a submodule, a fixture. A document could
 * repeat an invented hash, so it does not count.
 */
export async function dataAmong(context: Context, hashes: readonly string[]): Promise<Set<string>> {
  const spans = hashes.length > 0 ? await wholeSpan(context, context.target.head) : [];
  if (spans.length === 0) return new Set();
  const { read } = await (await diffOf(context, spans)).texts();
  const sides = read
    .filter(({ path }) => !/\.(?:mdx?|rst|adoc)$|(?:progress|notes|log)\.txt$/i.test(path))
    .flatMap(({ before, after }) => [before, after]);
  return new Set(
    hashes.slice(0, MAX_LOOKED_FOR).filter((digits) => sides.some((side) => side.folded().includes(digits))),
  );
}
