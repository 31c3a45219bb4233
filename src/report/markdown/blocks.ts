import MarkdownIt, { type Token } from 'markdown-it';

/** HTML is dealt with before parsing, and the low nesting limit keeps hostile brackets cheap. */
export const markdown = new MarkdownIt('default', { html: false, maxNesting: 24 });
markdown.normalizeLink = (url) => url;

/** Hands each block token to `visit` and keeps none, so that memory does not grow with the token count. */
export function visitBlocks(source: string, visit: (token: Token) => void): void {
  let previous: Token | undefined;
  const sink: Token[] = [];
  // The parser fills a token in after pushing it, so each is visited when the next arrives.
  sink.push = (token: Token): number => {
    if (previous) visit(previous);
    previous = token;
    return 0;
  };
  markdown.block.parse(source, markdown, {}, sink);
  if (previous) visit(previous);
}
