import { INJECTED_BLOCKS } from '../authors/bots.js';
import { markdown, visitBlocks } from './blocks.js';

export interface Visible {
  /** The source with its HTML removed or turned into Markdown, on the same lines. */
  source: string;
  /** The lines of `<pre>` blocks, by index, which `source` leaves blank. */
  preformatted: Map<number, { text: string; block: number }>;
  comments: string[];
}

const AS_MARKDOWN: Readonly<Record<string, readonly [open: string, close: string]>> = {
  code: ['`', '`'],
  tt: ['`', '`'],
  del: ['~~', '~~'],
  s: ['~~', '~~'],
  strike: ['~~', '~~'],
  b: ['**', '**'],
  strong: ['**', '**'],
  summary: ['**', '**'],
  li: ['- ', ''],
  h1: ['# ', ''],
  h2: ['## ', ''],
  h3: ['### ', ''],
  h4: ['#### ', ''],
  br: [' ', ' '],
  td: ['', ' | '],
  th: ['', ' | '],
};
const DROPPED = 'a|details|div|em|hr|i|img|kbd|ol|p|picture|samp|source|span|sub|sup|table|tbody|thead|tr|ul';
const TAGS = `pre|blockquote|${Object.keys(AS_MARKDOWN).join('|')}|${DROPPED}`;
const MARKUP = new RegExp(`\`[^\`\\n]{1,400}\`|<!--|<(/?)(${TAGS})(?:\\s[^<>\\n]{0,2000}|/)?>`, 'gi');

const lineEnds = (text: string): string => text.replace(/[^\n]+/g, '');

/** Removes what is not the author's visible text: comments, HTML quotes and the blocks that other bots inject. */
export function stripHtml(text: string): Visible {
  const visible: Visible = { source: text, preformatted: new Map(), comments: [] };
  if (!text.includes('<')) return visible;
  const fenced = fencedLines(text);
  const find = memoisedSearch(text);
  const parts: string[] = [];
  let done = 0;
  let line = 0;
  let nextLineEnd = text.indexOf('\n');
  for (const match of text.matchAll(MARKUP)) {
    const start = match.index;
    for (; nextLineEnd !== -1 && nextLineEnd < start; line++) nextLineEnd = text.indexOf('\n', nextLineEnd + 1);
    if (start < done || fenced.has(line) || match[0].startsWith('`')) continue;
    const [, closing, tag = ''] = match;
    const name = tag.toLowerCase();
    let end = start + match[0].length;
    let replacement = AS_MARKDOWN[name]?.[closing ? 1 : 0] ?? '';
    if (match[0] === '<!--') {
      const close = find('-->', start + 2);
      // GitHub hides the rest of the text after an unclosed comment only where it opens a line.
      if (close === -1 && start > 0 && text[start - 1] !== '\n') continue;
      end = close === -1 ? text.length : close + 3;
      const comment = text.slice(start + 4, end - 3).trim();
      const closer = INJECTED_BLOCKS.get(comment);
      const injectedEnd = closer ? find(`<!-- ${closer} -->`, end) : -1;
      if (injectedEnd === -1) visible.comments.push(comment);
      else end = find('-->', injectedEnd) + 3;
    } else if (!closing && (name === 'pre' || name === 'blockquote')) {
      const close = find(`</${tag}>`, end);
      if (close !== -1 && name === 'pre') keepPreformatted(visible, text.slice(end, close), line);
      if (close !== -1) end = close;
    } else if (name === 'a') {
      replacement = match[0].replace(/^.*?href=["']([^"']*).*$|^.*$/, '$1 ');
    }
    parts.push(text.slice(done, start), replacement, lineEnds(text.slice(start, end)));
    done = end;
  }
  visible.source = parts.join('') + text.slice(done);
  return visible;
}

function keepPreformatted(visible: Visible, content: string, firstLine: number): void {
  const text = content.replace(/<\/?(?:code|samp|b|span)(?:\s[^<>\n]{0,200})?>/g, '');
  for (const [offset, line] of text.split('\n').entries()) {
    const unescaped = line.replace(/&#?\w{1,8};/g, (entity) =>
      markdown.utils.unescapeAll(entity).replace(/[\r\n]/, ' '),
    );
    visible.preformatted.set(firstLine + offset, { text: unescaped, block: firstLine + 1 });
  }
}

function fencedLines(text: string): Set<number> {
  const lines = new Set<number>();
  if (!/```|~~~/.test(text)) return lines;
  visitBlocks(text, ({ type, map }) => {
    if (type === 'fence' && map) for (let line = map[0]; line < map[1]; line++) lines.add(line);
  });
  return lines;
}

/** `indexOf` that remembers a miss, so that many unclosed openers cost one search. */
function memoisedSearch(text: string): (needle: string, from: number) => number {
  const absent = new Set<string>();
  return (needle, from) => {
    const index = absent.has(needle) ? -1 : text.indexOf(needle, from);
    if (index === -1) absent.add(needle);
    return index;
  };
}
