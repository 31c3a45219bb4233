import { groupBy, memoised } from '../collections.js';

/** The file's name, in lower case. */
export const nameOf = (path: string): string =>
  path
    .slice(path.lastIndexOf('/') + 1)
    .normalize('NFC')
    .toLowerCase();

/** Documents that go by an everyday name, and the files that may be meant. */
export const DOCUMENTS: ReadonlyMap<string, RegExp> = new Map([
  ['README', /readme/i],
  ['CHANGELOG', /change-?(?:log|set)|(?:^|\/)\.?(?:changes|history|news\w*|release[-_ ]?notes|unreleased)\b/i],
]);

/** Whether a report's name fits a path. Reports shorten paths, and sometimes prefix the checkout's folder. */
function isPathOf(named: string, actual: string, slugs: readonly string[]): boolean {
  if (named.endsWith('/')) return `/${actual}`.includes(`/${named}`);
  const isLengthened =
    named.endsWith(`/${actual}`) &&
    (actual.includes('/') || slugs.some((slug) => `/${slug}/${actual}`.endsWith(`/${named}`)));
  return isLengthened || `/${actual}`.endsWith(`/${named}`);
}

/** Whether a name abbreviates a path: `shop/cart.ts` for `packages/shop/src/cart.ts`, `Plan.md` for `07-Plan.md`. */
function isShortFor(named: string, actual: string): boolean {
  const [wanted, folders] = [named, actual].map((path) => path.split('/').slice(0, -1)) as [string[], string[]];
  const lacking = folders.reduce((rest, folder) => (rest[0] === folder ? rest.slice(1) : rest), wanted);
  const [name, whole] = [nameOf(named), nameOf(actual)];
  const prefix = whole.slice(0, -name.length);
  return (
    lacking.length === 0 && whole.endsWith(name) && (/^$|\.$|^[\d._-]+[_-]$/.test(prefix) || /^\.\w+\./.test(name))
  );
}

/** Finds, in any letter case, the paths that a report's name for a file or folder could mean. */
export function pathFinder(paths: readonly string[], slugs: readonly string[] = []): (named: string) => string[] {
  const lastPartOf = (path: string): string => /[a-z\d]*\.?[^._-]*$/.exec(nameOf(path).slice(-100))?.[0] ?? '';
  const byEnd = groupBy(paths, lastPartOf);
  const folded = (path: string): string => path.normalize('NFC').toLowerCase();
  return memoised((named) => {
    const document = DOCUMENTS.get(named);
    if (document) return paths.filter((path) => document.test(path));
    const candidates = named.endsWith('/') ? paths : (byEnd.get(lastPartOf(named)) ?? []);
    const fitting = candidates.filter((actual) => isPathOf(folded(named), folded(actual), slugs));
    if (fitting.length > 0 || named.endsWith('/')) return fitting;
    return candidates.filter((actual) => isShortFor(folded(named), folded(actual)));
  });
}
