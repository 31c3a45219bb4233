import type { Token } from 'markdown-it';
import { visitBlocks } from './blocks.js';
import { stripHtml } from './html.js';
import { withoutQuotedPrompt } from './quoted-prompt.js';

/** A heading, paragraph, list item or table row. */
export interface Unit {
  kind: 'heading' | 'paragraph' | 'item' | 'row';
  line: number;
  /** Inline Markdown; a row's cells are in `cells`. */
  source: string;
  /** A heading's level, or how many lists an item is inside. */
  depth: number;
  list?: number;
  cells?: string[];
  header?: string[];
}

export interface Layout {
  /** The author's lines. Quoted and hidden lines, and fence markers, are blank. */
  lines: string[];
  /** For each line of code, the line on which its block starts; else 0. */
  codeBlocks: Int32Array;
  /** The lines of block quotes, by number. */
  quoted: Map<number, string>;
  /** The lines of `> [!NOTE]` and its like. They claim nothing, but they are the author's own words. */
  alerts: string[];
  /** What its `suggestion` fences hold. With those a reviewer proposes a change. */
  suggestions: string[];
  units: Unit[];
  comments: string[];
}

const INDENTED_ITEM = /^\s*(?:[-•✅✓✔☑]|\d{1,3}[.)]|\[[ xX]\])\s/;
/** "NOTES:", "**Next steps:**" or "BLOCKERS", alone on its line and not indented. */
const MARGIN_LABEL = /^(?:(?:\*\*)?[\p{Lu}\p{Lo}][^:：`.,]{1,50}[:：](?:\*\*)?|[A-Z][A-Z ]{3,40})\s*$/u;

export function layOut(text: string): Layout {
  const { source, preformatted, comments } = stripHtml(
    closeFenceAboveProof(withoutQuotedPrompt(openFrontMatter(text))),
  );
  const lines = source.split('\n');
  const layout: Layout = {
    lines,
    codeBlocks: new Int32Array(lines.length),
    quoted: new Map(),
    alerts: [],
    suggestions: [],
    units: [],
    comments,
  };
  const collector = new UnitCollector(layout);
  visitBlocks(source, (token) => collector.visit(token));
  for (const [index, { text: line, block }] of preformatted) {
    lines[index] = line;
    layout.codeBlocks[index] = block;
  }
  return layout;
}

/** Strips the `---` lines of front matter, which would turn its fields into a heading. */
function openFrontMatter(text: string): string {
  const end = text.startsWith('---\n') ? text.indexOf('\n---', 3) : -1;
  return end !== -1 && /^\w+:/.test(text.slice(4, 80)) ? text.slice(3, end + 1) + text.slice(end + 4) : text;
}

const PROVED = /\n\n(?=Commit: `[\da-f]{7,64}` on branch .*\n\n```\n\$ git log )/;

/** Closes a fence that the author left open above the output of `pushproof prove`, which it would swallow. */
function closeFenceAboveProof(text: string): string {
  const end = text.search(PROVED);
  if (end === -1 || !text.slice(0, end).includes('```')) return text;
  const above = `${text.slice(0, end)}\n\nend`;
  let isOpen = false;
  visitBlocks(above, ({ type, markup, content }) => {
    isOpen = type === 'fence' && markup === '```' && content.endsWith('\n\nend');
  });
  return isOpen ? `${text.slice(0, end)}\n\`\`\`${text.slice(end + 1)}` : text;
}

class UnitCollector {
  private readonly lists: number[] = [];
  private listCount = 0;
  private quoteDepth = 0;
  private quoteRange: Token['map'] = null;
  private headingLevel = 0;
  private opensItem = false;
  private row?: Unit;
  private header?: string[];

  constructor(private readonly layout: Layout) {}

  visit(token: Token): void {
    if (token.type === 'blockquote_open') {
      if (this.quoteDepth++ === 0) this.quoteRange = token.map;
    } else if (token.type === 'blockquote_close') {
      if (--this.quoteDepth === 0) this.blankQuote();
    } else if (this.quoteDepth === 0) {
      this.visitOwn(token);
    }
  }

  /** A quote's range is complete only once the parser has left it. */
  private blankQuote(): void {
    const [from = 0, to = 0] = this.quoteRange ?? [];
    const { lines, quoted, alerts } = this.layout;
    const quote = lines.slice(from, to);
    // A service adds its own alerts, with their bulk folded.
    if (/^> ?\[![A-Z]+\]/.test(quote[0] ?? '') && !quote.some((line) => line.includes('<details')))
      for (const line of quote.slice(1)) alerts.push(line.replace(/^> ?/, ''));
    for (let at = from; at < to; at++) quoted.set(at + 1, lines[at] ?? '');
    lines.fill('', from, to);
  }

  private visitOwn(token: Token): void {
    const [from = 0, to = 0] = token.map ?? [];
    switch (token.type) {
      case 'bullet_list_open':
      case 'ordered_list_open':
      case 'table_open':
        this.lists.push(++this.listCount);
        this.header = undefined;
        break;
      case 'bullet_list_close':
      case 'ordered_list_close':
      case 'table_close':
        this.lists.pop();
        break;
      case 'list_item_open':
      case 'list_item_close':
        this.opensItem = token.nesting === 1;
        break;
      case 'heading_open':
      case 'heading_close':
        this.headingLevel = token.nesting === 1 ? Number(token.tag.slice(1)) : 0;
        break;
      case 'tr_open':
        this.row = { ...this.unit('row', from, ''), cells: [], header: this.header };
        break;
      case 'tr_close':
        if (this.row && this.header) this.layout.units.push(this.row);
        this.header ??= this.row?.cells;
        this.row = undefined;
        break;
      case 'inline':
        this.addInline(from, token.content);
        break;
      case 'fence':
        if (token.info.trim() === 'suggestion') this.layout.suggestions.push(token.content);
        this.addFence(from, to, token.markup);
        break;
      case 'code_block':
        this.addIndented(from, to);
        break;
    }
  }

  private unit(kind: Unit['kind'], index: number, source: string): Unit {
    return { kind, line: index + 1, source, depth: this.lists.length, list: this.lists.at(-1) };
  }

  private addInline(index: number, content: string): void {
    if (this.row) {
      this.row.cells?.push(content);
    } else if (this.headingLevel) {
      this.layout.units.push({ kind: 'heading', line: index + 1, source: content, depth: this.headingLevel });
    } else {
      this.addText(index, content.split('\n'));
    }
    this.opensItem = false;
  }

  /** Plain-text files start a section right under a list, and Markdown takes its label for more of the last item. */
  private addText(index: number, sources: readonly string[]): void {
    const { lines, units } = this.layout;
    const isLabel = (_: string, at: number): boolean => at > 0 && MARGIN_LABEL.test(lines[index + at] ?? '');
    const label = this.lists.length > 0 ? sources.findIndex(isLabel) : -1;
    const own = label === -1 ? sources : sources.slice(0, label);
    units.push(this.unit(this.opensItem ? 'item' : 'paragraph', index, own.join('\n')));
    if (label === -1) return;
    units.push({ kind: 'paragraph', line: index + label + 1, source: sources.slice(label).join('\n'), depth: 0 });
    this.lists[0] = ++this.listCount;
  }

  private addFence(from: number, to: number, marker: string): void {
    const { lines, codeBlocks } = this.layout;
    codeBlocks.fill(from + 1, from, to);
    lines[from] = '';
    if (lines[to - 1]?.trim().startsWith(marker)) lines[to - 1] = '';
  }

  /** Plain-text files indent their lists, which Markdown takes for code. */
  private addIndented(from: number, to: number): void {
    const { lines, codeBlocks, units } = this.layout;
    if (!INDENTED_ITEM.test(lines[from] ?? '')) {
      codeBlocks.fill(from + 1, from, to);
      return;
    }
    const source = lines.slice(from, to).map((line) => line.trim().replace(/^(?:-|\d{1,3}[.)])\s/, '• '));
    units.push(this.unit('paragraph', from, source.join('\n')));
  }
}
