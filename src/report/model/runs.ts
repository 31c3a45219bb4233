import { memoisedWeakly } from '../../collections.js';
import { ancestorsOf, type Block, type Sentence } from '../outline/blocks.js';
import { type Tokens, tokensOf } from '../outline/tokens.js';
import { contextOf, markerOf } from './features.js';
import type { WordRun } from './network.js';

// What the network looks at. After any change here, run `npm run fit`.

const MAX_WORDS = 50;
const NOTHING: WordRun = { forms: ['[nothing]'] };

const ownRun = (sentence: Sentence, { forms }: Tokens): WordRun => ({
  forms: [markerOf(sentence), ...forms.slice(0, MAX_WORDS), '[end]'],
});

const runOfBlock = memoisedWeakly(
  (block: Block): WordRun => ({ forms: [`[under ${block.kind}]`, ...contextOf(block)] }),
);

/** The words of the nearest context: a label or a table's header, else the parent block. */
function nearestRun({ label, block: { header, parent } }: Sentence): WordRun {
  const above = label ?? header?.join(' ');
  if (above !== undefined) return { forms: [label ? '[label]' : '[columns]', ...tokensOf(above).forms.slice(0, 10)] };
  return parent ? runOfBlock(parent) : NOTHING;
}

/** The sentence, what it stands under, and the heading above that. */
export function sentenceRuns(sentence: Sentence, tokens: Tokens): WordRun[] {
  const above = [...ancestorsOf(sentence.block)].slice(sentence.label || sentence.block.header ? 0 : 1);
  const section = above.find(({ kind }) => kind === 'heading');
  return [ownRun(sentence, tokens), nearestRun(sentence), section ? runOfBlock(section) : NOTHING];
}

export const askRuns = (sentence: Sentence, tokens: Tokens): WordRun[] => [ownRun(sentence, tokens)];

/** The words on each side of a name, each marked with its distance, and what the sentence stands under. */
export function nameRuns(sentence: Sentence, { forms }: Tokens, at: number, isRequest: boolean): WordRun[] {
  const run = (from: number, to: number): WordRun => {
    const places = Array.from(
      { length: Math.min(to, forms.length) - Math.max(from, -1) + 1 },
      (_, index) => Math.max(from, -1) + index,
    );
    return {
      forms: places.map((place) => forms[place] ?? (place < 0 ? markerOf(sentence) : '[end]')),
      marks: places.map((place) =>
        place === at ? `[name ${isRequest}]` : `[${Math.max(-6, Math.min(6, place - at))}]`,
      ),
    };
  };
  return [run(at - 15, at + 1), run(at - 1, at + 11), nearestRun(sentence)];
}
