/** Reports shorten paths, and sometimes lengthen them with the checkout's folder. */
export function isPathOf(named: string, actual: string, slugs: readonly string[] = []): boolean {
  if (named.endsWith('/')) return `/${actual}`.includes(`/${named}`);
  return (
    `/${actual}`.endsWith(`/${named}`) ||
    (named.endsWith(`/${actual}`) &&
      (actual.includes('/') || slugs.some((slug) => `/${slug}/${actual}`.endsWith(`/${named}`))))
  );
}
