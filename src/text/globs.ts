import picomatch from 'picomatch';

export type PathTest = (path: string) => boolean;

/** Whether a path fits one of the globs or `isAlso`, and none of those that start with `!`. */
export function globMatcher(globs: readonly string[], options: { nocase?: boolean; isAlso?: PathTest } = {}): PathTest {
  const compile = (patterns: string[]): PathTest => picomatch(patterns, { dot: true, nocase: options.nocase });
  const isIn = compile(globs.filter((glob) => !glob.startsWith('!')));
  const isOut = compile(globs.filter((glob) => /^!./.test(glob)).map((glob) => glob.slice(1)));
  return (path) => (isIn(path) || options.isAlso?.(path) === true) && !isOut(path);
}

/** As in CODEOWNERS: a pattern with no slash before its end fits at any depth, and a folder stands for all that it holds. */
export const ownersMatcher = (patterns: readonly string[]): PathTest =>
  globMatcher(
    patterns.flatMap((pattern) => {
      const [, not, root, body = '', slash] = /^(!?)(\.?\/)?(.*?)(\/?)$/s.exec(pattern) ?? [];
      // Round brackets are plain letters there, as in the folder `app/(shop)`.
      const glob = `${not}${root || body.includes('/') ? '' : '**/'}${body.replace(/[()]/g, '\\$&') || '**'}`;
      return slash ? `${glob}/**/*` : /(?:^|\/)\*$/.test(body) ? glob : [glob, `${glob}/**/*`];
    }),
  );
