import type { Ask } from './labels.js';
import { layOut } from './markdown/layout.js';
import { judgeAsk, likeliest } from './model/classify.js';
import type { Sentence } from './outline/blocks.js';
import { blocksOf } from './outline/blocks.js';
import { passagesOf } from './outline/passages.js';
import { tokensOf } from './outline/tokens.js';
import type { Report } from './types.js';

const WEIGHTIEST_FIRST: readonly Ask[] = ['change', 'chore', 'answer'];
const MAX_LENGTH = 20_000;

/** The sentences of a post, without its code and its quotations. */
export const sentencesIn = (body: string): Sentence[] =>
  [...blocksOf(passagesOf(layOut(body.replaceAll('\r', '')).units, new Set()))].flatMap(({ sentences }) => sentences);

/** What a post asks for. A sentence that may ask for a change counts only where no other plainly asks for something else. */
export function readRequest(body: string, { hasSuggestion }: Report): Ask {
  if (hasSuggestion) return 'change';
  if (/^\s*\/[a-z]/.test(body)) return 'nothing';
  const all = sentencesIn(body.slice(0, MAX_LENGTH)).map((sentence) => judgeAsk(sentence, tokensOf(sentence.text)));
  const askedAt = (least: number): Ask | undefined =>
    WEIGHTIEST_FIRST.find((ask) => all.some((chances) => likeliest(chances) === ask && chances[ask] > least));
  return askedAt(0.7) ?? askedAt(0) ?? 'nothing';
}
