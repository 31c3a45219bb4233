import { type Prose, seal } from '../text/prose.js';
import type { Ask } from './labels.js';
import { type Layout, layOut } from './markdown/layout.js';
import { classifyRequest, likeliest } from './model/classify.js';
import { ancestorsOf, type Block, blocksOf, type Sentence } from './outline/blocks.js';
import { passagesOf } from './outline/passages.js';
import { tokensOf } from './outline/tokens.js';
import { mentionsOf } from './subjects/names.js';
import { skeletonOf } from './subjects/skeleton.js';
import type { Subject } from './types.js';

/** What a reviewer's post, or an issue's criterion, asks for. */
export interface ParsedRequest {
  ask: Ask;
  /** No sentence is more likely than not to ask for the change. */
  isImplied?: boolean;
  text: Prose;
  /** The names that are to be added, used or removed, and the files that are to change. */
  subjects: readonly Subject[];
  /** The lines of its suggestion blocks. */
  suggested: readonly string[];
}

const WEIGHTIEST_FIRST: readonly Ask[] = ['change', 'chore', 'answer'];
const MAX_LENGTH = 20_000;
const MAX_SUBJECTS = 20;
/** How sure the classifier must be that a sentence asks for something, and of a name that it may be missed, or found. */
const CHANCES = { plain: 0.7, likely: 0.5, implied: 0.2, missed: 0.7, found: 0.4 };
const CRITERIA =
  /^\W*(?:\w+ )?(?:(?:acceptance|success|exit|completion) criteria|definition of done|done when|acceptance|ac|dod)\W*$/i;

const layoutOf = (body: string): Layout => layOut(body.replaceAll('\r', ''));
const blocksIn = ({ units }: Layout): Block[] => [...blocksOf(passagesOf(units, new Set()))];
const sentencesOf = (layout: Layout): Sentence[] => blocksIn(layout).flatMap(({ sentences }) => sentences);

/** The sentences of a post, without its code and its quotations. */
export const sentencesIn = (body: string): Sentence[] => sentencesOf(layoutOf(body));

/** The names and files that a request asks for. A function to be edited is left out, since no diff confirms that. */
function subjectsIn(sentences: readonly Sentence[]): Subject[] {
  const subjects = sentences.flatMap((sentence) => {
    const tokens = tokensOf(sentence.text);
    return mentionsOf(sentence, tokens, skeletonOf(tokens), true).flatMap(({ named, chances }): Subject[] => {
      const { kind, text, isCode } = named;
      const there = kind === 'path' ? 'changed' : 'used';
      const chance = Math.max(chances.added + chances[there], chances.removed);
      const action = chance === chances.removed ? 'removed' : chances.added > chances[there] ? 'added' : there;
      const certainty = chance > CHANCES.missed && isCode ? 'doubtful' : 'unlikely';
      return chance > CHANCES.found ? [{ kind, text, action, certainty, reason: 'asked' }] : [];
    });
  });
  const likely = subjects.filter(({ certainty }) => certainty !== 'unlikely');
  return [...new Map((likely.length > 0 ? likely : subjects).map((each) => [each.text, each])).values()].slice(
    0,
    MAX_SUBJECTS,
  );
}

/** Classifies what a post asks for. A doubtful request for a change yields to a clear one for something else. */
export function readRequest(body: string): ParsedRequest {
  const layout = layoutOf(/^\s*\/[a-z]/.test(body) ? '' : body.slice(0, MAX_LENGTH));
  const judged = sentencesOf(layout).map((sentence) => {
    // "Label it, and cover the empty list" asks for two things.
    const clauses = /, and |; /.test(sentence.text) ? sentence.text.split(/, and |; /, 5) : [];
    const chances =
      clauses
        .map((text) => classifyRequest({ ...sentence, text }, tokensOf(text)))
        .find((each) => likeliest(each) === 'change') ?? classifyRequest(sentence, tokensOf(sentence.text));
    return { sentence, ask: likeliest(chances), chance: chances[likeliest(chances)], change: chances.change };
  });
  const askedAt = (least: number): Ask | undefined =>
    WEIGHTIEST_FIRST.find((ask) => judged.some((each) => each.ask === ask && each.chance > least));
  const asking = judged.filter(({ ask }) => ask === 'change').map(({ sentence }) => sentence);
  const suggested = layout.suggestions.flatMap((block) => block.split('\n')).filter((line) => line.trim() !== '');
  const isSuggestion = layout.suggestions.length > 0;
  const best = Math.max(0, ...judged.map(({ change }) => change));
  // A fault that is only pointed out reads much like a remark.
  const unstated = best > CHANCES.implied ? 'change' : 'nothing';
  const ask = isSuggestion ? 'change' : (askedAt(CHANCES.plain) ?? askedAt(0) ?? unstated);
  return {
    ask,
    isImplied: ask === 'change' && !isSuggestion && best < CHANCES.likely,
    text: seal(asking.map(({ text }) => text).join(' ') || (suggested[0] ?? body)),
    // The words around a suggestion only explain it.
    subjects: suggested.length > 0 ? [] : subjectsIn(asking),
    suggested,
  };
}

/** The items of an issue's list of criteria, up to one more than `limit`. */
export const readCriteria = (body: string, limit: number): ParsedRequest[] =>
  blocksIn(layoutOf(body))
    .filter((block) => block.kind === 'item' && [...ancestorsOf(block)].some(({ text }) => CRITERIA.test(text)))
    .slice(0, limit + 1)
    .map(({ text, sentences }) => ({
      ask: 'change',
      text: seal(text),
      subjects: subjectsIn(sentences),
      suggested: [],
    }));

/** Whether a reply quotes a line of a post. A long line is often cut short. */
export const quotes = (reply: string, post: string): boolean =>
  reply.match(/(?<=^> ?)\S.{9,59}/gm)?.some((line) => post.includes(line.replace(/[.…\s]+$/, ''))) ?? false;
