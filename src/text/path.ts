import { memoised } from '../collections.js';

const nameOf = (path: string): string => path.slice(path.lastIndexOf('/') + 1).toLowerCase();

/** Reports shorten paths, and sometimes lengthen them with the checkout's folder. */
function isPathOf(named: string, actual: string, slugs: readonly string[]): boolean {
  if (named.endsWith('/')) return `/${actual}`.includes(`/${named}`);
  const isLengthened =
    named.endsWith(`/${actual}`) &&
    (actual.includes('/') || slugs.some((slug) => `/${slug}/${actual}`.endsWith(`/${named}`)));
  return isLengthened || `/${actual}`.endsWith(`/${named}`);
}

/** Finds, in any letter case, the paths that a report's name for a file or folder could mean. */
export function pathFinder(paths: readonly string[], slugs: readonly string[] = []): (named: string) => string[] {
  const byName = new Map<string, string[]>();
  for (const path of paths) {
    const namesakes = byName.get(nameOf(path));
    if (namesakes) namesakes.push(path);
    else byName.set(nameOf(path), [path]);
  }
  return memoised((named) =>
    (named.endsWith('/') ? paths : (byName.get(nameOf(named)) ?? [])).filter((actual) =>
      isPathOf(named.toLowerCase(), actual.toLowerCase(), slugs),
    ),
  );
}
