import { INFORMAL_HEADING, type Passage, splitSentences } from './passages.js';

/** A passage in its place. Its parent is the item, the lead-in or the heading that it stands under. */
export interface Block extends Passage {
  parent?: Block;
  sentences: Sentence[];
}

/** A sentence, a heading or a table's row. */
export interface Sentence {
  text: string;
  line: number;
  block: Block;
  /** The label of an earlier sentence on its line, or of a line above it in its paragraph, as in "Next: …". */
  label?: string;
}

const MAX_ROW_LENGTH = 3000;

/** The label of "Next: write the docs". */
export const labelOf = (text: string): string | undefined =>
  /^([^:：`\n.,]{1,40})(?::(?:\s|$)|：)/.exec(text)?.[1]?.trim();

export function* ancestorsOf({ parent }: Block): Generator<Block> {
  for (let each = parent; each; each = each.parent) yield each;
}

/** Gives each passage its parent and its sentences. */
export function* blocksOf(passages: Iterable<Passage>): Generator<Block> {
  let last: Block | undefined;
  let followsList = false;
  for (const passage of passages) {
    const { kind, depth, text, line } = passage;
    const isTopLevelProse = kind === 'paragraph' && depth === 0;
    const holdsIt = (above: Block): boolean => {
      // A bold or capitalised label governs one list, not the prose that follows it.
      if (above.kind === 'heading')
        return above.depth < (kind === 'heading' ? depth : isTopLevelProse && followsList ? INFORMAL_HEADING : 99);
      if (kind === 'heading' || isTopLevelProse) return false;
      if (above.kind === 'item') return above.depth < depth + Number(kind === 'paragraph');
      return above.kind === 'paragraph' && above.depth === 0 && !/[.!?。]$/.test(above.text);
    };
    while (last && !holdsIt(last)) last = last.parent;
    const block: Block = Object.assign(passage, { parent: last, sentences: [] });
    let label: string | undefined;
    for (const part of kind === 'row' || kind === 'heading'
      ? [{ text: text.slice(0, MAX_ROW_LENGTH), line }]
      : splitSentences(text, line)) {
      const own = labelOf(part.text);
      block.sentences.push({ text: part.text, line: part.line, block, label: own ? undefined : label });
      label = own ?? label;
    }
    [last, followsList] = [block, kind === 'item'];
    yield block;
  }
}
