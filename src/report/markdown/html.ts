import { Parser } from 'htmlparser2';
import { INJECTED_BLOCKS } from '../authors/bots.js';
import { visitBlocks } from './blocks.js';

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
/** A code span, a comment's start or a tag that GitHub renders. Any other `<`, as in `List<String>`, is text. */
const MARKUP = new RegExp(`\`[^\`\\n]{1,400}\`|<!--|</?(?:${TAGS})(?:\\s[^<>\\n]{0,2000}|/)?>|<`, 'gi');
const NOT_MARKUP = '\ue001';
/** The parser keeps every unclosed tag, and looks through them at each closing one. */
const MAX_TAGS = 20_000;

interface Piece {
  start: number;
  end: number;
  replacement: string;
}

const lineEnds = (text: string): string => text.replace(/[^\n]+/g, '');

/** Removes what is not the author's visible text: comments, HTML quotes and the blocks that other bots inject. */
export function stripHtml(text: string): Visible {
  const visible: Visible = { source: text, preformatted: new Map(), comments: [] };
  if (!text.includes('<')) return visible;
  const pieces: Piece[] = [];
  /** A block that is hidden once it closes: where it began, and what had been found by then. */
  let block: { closer: string; start: number; pieces: number; comments: number; text: string } | undefined;
  let [line, counted] = [0, 0];
  const add = (replacement = ''): number =>
    pieces.push({ start: parser.startIndex, end: parser.endIndex + 1, replacement });
  const open = (closer: string): void => {
    block ??= { closer, start: parser.startIndex, pieces: pieces.length, comments: visible.comments.length, text: '' };
  };
  const close = (closer: string): void => {
    if (block?.closer !== closer) return;
    if (closer === 'pre') {
      line += lineEnds(text.slice(counted, block.start)).length;
      counted = block.start;
      for (const [offset, row] of block.text.split('\n').entries())
        visible.preformatted.set(line + offset, { text: row.replaceAll(NOT_MARKUP, '<'), block: line + 1 });
    }
    pieces.splice(block.pieces, pieces.length, { start: block.start, end: parser.endIndex + 1, replacement: '' });
    visible.comments.length = block.comments;
    block = undefined;
  };
  const parser: Parser = new Parser({
    onopentag(name, { href }, isImplied) {
      if (isImplied) return;
      if (name === 'pre' || name === 'blockquote') open(name);
      add(name === 'a' ? `${href?.replace(/\s/g, '') ?? ''} ` : AS_MARKDOWN[name]?.[0]);
    },
    onclosetag(name, isImplied) {
      if (isImplied) return;
      add(AS_MARKDOWN[name]?.[1]);
      close(name);
    },
    oncomment(data) {
      const comment = data.replaceAll(NOT_MARKUP, '<').trim();
      const closer = INJECTED_BLOCKS.get(comment);
      if (closer) open(closer);
      add();
      visible.comments.push(comment);
      close(comment);
    },
    ontext(data) {
      // An entity may stand for a line end, which must not add a line.
      if (block?.closer === 'pre') block.text += text[parser.startIndex] === '&' ? data.replace(/^[\r\n]$/, ' ') : data;
    },
  });
  parser.end(withOnlyMarkup(text));
  let done = 0;
  const parts = pieces.flatMap(({ start, end, replacement }) => {
    const kept = [text.slice(done, start), replacement, lineEnds(text.slice(Math.max(start, done), end))];
    done = end;
    return kept;
  });
  visible.source = parts.join('') + text.slice(done);
  return visible;
}

/** The text with every `<` hidden that Markdown does not take for HTML, so that the parser sees what GitHub's does. */
function withOnlyMarkup(text: string): string {
  const fenced = fencedLines(text);
  const lastCommentEnd = text.lastIndexOf('-->');
  let [line, tags] = [0, 0];
  let nextLineEnd = text.indexOf('\n');
  return text.replace(MARKUP, (match, start: number) => {
    for (; nextLineEnd !== -1 && nextLineEnd < start; line++) nextLineEnd = text.indexOf('\n', nextLineEnd + 1);
    // GitHub hides the rest of the text after an unclosed comment only where it opens a line.
    const isUnclosed = match === '<!--' && lastCommentEnd < start + 2 && start > 0 && text[start - 1] !== '\n';
    const isMarkup = match.length > 1 && match[0] === '<' && !fenced.has(line) && !isUnclosed && !hasOpenQuote(match);
    return isMarkup && tags++ < MAX_TAGS ? match : match.replaceAll('<', NOT_MARKUP);
  });
}

const hasOpenQuote = (tag: string): boolean => /=\s*["']/.test(tag.replace(/=\s*(?:"[^"]*"|'[^']*')/g, ''));

function fencedLines(text: string): Set<number> {
  const lines = new Set<number>();
  if (!/```|~~~/.test(text)) return lines;
  visitBlocks(text, ({ type, map }) => {
    if (type === 'fence' && map) for (let line = map[0]; line < map[1]; line++) lines.add(line);
  });
  return lines;
}
