import { plainText } from '../markdown/inline.js';
import type { Unit } from '../markdown/layout.js';

/** A unit as its reader sees it: plain text, without the lines that are pasted output. */
export interface Passage {
  kind: Unit['kind'];
  line: number;
  text: string;
  depth: number;
  list?: number;
  box?: 'ticked' | 'open';
  /** It is ticked by a sign such as ✅, which also marks results and facts. A box marks a task. */
  hasTickSign?: boolean;
  cells?: readonly string[];
  header?: readonly string[];
}

/** A bold or capitalised line acts as a heading below every real one. */
export const INFORMAL_HEADING = 7;

/** Each row reads its header again. */
const MAX_COLUMN_TITLE_LENGTH = 60;
const TICK = /[✅✓✔☑]|:(?:white_check_mark|heavy_check_mark|ballot_box_with_check):/;
const OPEN_MARK = /[⬜☐❌✗✘⏳⏸]|🚧|🔲|🔄|🔜|:(?:x|construction|hourglass):/;
const BULLET = /^\s*(?:[•●▪◦‣・]|\[[ xX~]\]|[✅✓✔☑⬜☐❌⏳]|🚧|:white_check_mark:)/;
const BOLD_LINE = /^[^\w*]{0,6}(?:\*\*[^*]{1,80}\*\*|__[^_]{1,80}__):?\s*$/;
const CAPITALS_LINE = /^[^\w`]{0,12}[A-Z][A-Z\d /&'()-]{2,50}[^\w`.]{0,12}$/;
const BARE_LABEL = /^[^\s`][^`:：.]{0,30}[:：]\s*$/;
/** Some handoff formats mark their sections as `<completed_work>`. */
const SECTION_TAG = /^<(\/?)([a-z]+(?:[_-][a-z]+){0,3})>$/;
const TAG_DEPTH = 2;
const RULE_LINE = /^\s*[=\-─━═_*]{3,}\s*$/;

export function* passagesOf(units: readonly Unit[], pasted: ReadonlySet<number>): Generator<Passage> {
  for (const unit of units) {
    const { kind, line, depth, list } = unit;
    if (unit.cells) {
      const cells = unit.cells.map(plainText);
      const header = unit.header
        ?.slice(0, cells.length)
        .map((title) => plainText(title.slice(0, MAX_COLUMN_TITLE_LENGTH)));
      const ticks = cells.filter((cell) => TICK.test(cell) || /^\[x\]$/i.test(cell)).length;
      const box =
        ticks === 1 ? 'ticked' : ticks === 0 && cells.some((cell) => OPEN_MARK.test(cell)) ? 'open' : undefined;
      if (!pasted.has(line)) yield { kind, line, depth, list, text: cells.join(' | '), cells, header, box };
      continue;
    }
    const sources = unit.source
      .split('\n')
      .map((text, at) => (pasted.has(line + at) || RULE_LINE.test(text) ? '' : text));
    const lines = plainText(sources.join('\n')).split('\n');
    if (kind === 'heading') {
      if (lines.some(Boolean)) yield { kind, line, depth, text: lines.join('\n') };
    } else {
      yield* splitLines(unit, sources, lines);
    }
  }
}

/** Within a paragraph, a line that opens with a tick is an item, and one that is all bold is a heading. */
function* splitLines(unit: Unit, sources: readonly string[], lines: readonly string[]): Generator<Passage> {
  let open: Passage | undefined;
  for (const [at, raw] of lines.entries()) {
    const text = raw.trim();
    const source = sources[at] ?? '';
    const line = unit.line + at;
    const opensItem = unit.kind === 'item' && at === 0;
    const [, closes, tag] = SECTION_TAG.exec(text) ?? [];
    const isHeading = tag !== undefined || (unit.depth === 0 && isInformalHeading(source, text));
    const isBullet = BULLET.test(text);
    if (open && text && !isHeading && !isBullet && !(open.kind === 'item' && open.list === -unit.line)) {
      open.text += `\n${text}`;
      continue;
    }
    if (open) yield withBox(open);
    open = undefined;
    if (!text) continue;
    if (tag) yield { kind: 'heading', line, depth: TAG_DEPTH, text: closes ? '' : tag.replace(/[_-]/g, ' ') };
    else if (isHeading) yield { kind: 'heading', line, depth: INFORMAL_HEADING, text };
    else if (opensItem) open = { kind: 'item', line, depth: unit.depth, list: unit.list, text };
    else if (isBullet) open = { kind: 'item', line, depth: unit.depth + 1, list: -unit.line, text };
    else open = { kind: 'paragraph', line, depth: unit.depth, list: unit.list, text };
  }
  if (open) yield withBox(open);
}

function isInformalHeading(source: string, text: string): boolean {
  if (text.length > 90 || /[.!。]$/.test(text)) return false;
  const isField = /[:：]\s*\S/.test(text) || /\b[\da-f]{7}/.test(text);
  return (
    (BOLD_LINE.test(source) && !isField) ||
    (CAPITALS_LINE.test(text) && !/^\W*(?:DONE|COMPLETE)\W*$/.test(text)) ||
    (BARE_LABEL.test(text) && text.split(' ').length <= 3 && !/^I /.test(text))
  );
}

/** Moves an item's tick or box out of its text. */
function withBox(passage: Passage): Passage {
  const text = passage.text.replace(/^[•●▪◦‣・]\s*/, '');
  const box = /^\[([ xX~-])\]\s*/.exec(text);
  const prose = passage.kind === 'item' ? text.replace(/`[^`]{0,300}`/g, '') : '';
  const isTicked = box ? /x/i.test(box[1] ?? '') : TICK.test(prose);
  const isOpen = box !== null || OPEN_MARK.test(prose.slice(0, 3)) || OPEN_MARK.test(prose.slice(-3));
  passage.text = box ? text.slice(box[0].length) : isTicked ? text.replace(TICK, '').trimStart() : text;
  passage.box = isTicked ? 'ticked' : isOpen ? 'open' : undefined;
  passage.hasTickSign = isTicked && !box;
  return passage;
}

/** Code and addresses are matched only so that a full stop inside them ends nothing. */
const BOUNDARY = /`[^`\n]{1,300}`|\b(?:e\.g|i\.e|vs|etc|cf)\.|[.!?]["”')]?[ \n]+(?![a-z]{1,40}[ ,])|[。！？]\s*|\n/g;
const MAX_SENTENCE_LENGTH = 3000;

export function splitSentences(text: string, line = 1): { text: string; line: number }[] {
  const ends: number[] = [];
  for (let match = BOUNDARY.exec(text); match; match = BOUNDARY.exec(text)) {
    const { 0: boundary, index } = match;
    if (!/^[`a-z]/.test(boundary) && !(boundary === '\n' && isWrapped(text, index))) ends.push(index + boundary.length);
  }
  ends.push(text.length);
  const sentences: { text: string; line: number }[] = [];
  let start = 0;
  let current = line;
  for (const end of ends) {
    while (start < end) {
      const room = text.slice(start, Math.min(end, start + MAX_SENTENCE_LENGTH));
      const piece =
        start + room.length < end && room.lastIndexOf(' ') > 0 ? room.slice(0, room.lastIndexOf(' ')) : room;
      if (piece.trim()) sentences.push({ text: piece.trimEnd(), line: current });
      current += piece.split('\n').length - 1;
      start += piece.length;
    }
  }
  return sentences;
}

/** Whether a line end falls inside a sentence. */
function isWrapped(text: string, index: number): boolean {
  const next = text.slice(index + 1, index + 50);
  if (/^[^:`\n.,]{1,30}(?:: |：)/.test(next) && !/^[a-z]+ \S+ /.test(next)) return false;
  return (
    /^[a-z`(\d]/.test(next) ||
    /(?:,|\b(?:the|a|an|and|or|to|of|in|with|not|be|is))$/.test(text.slice(Math.max(0, index - 6), index))
  );
}
