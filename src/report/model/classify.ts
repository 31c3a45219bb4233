import { memoised, memoisedWeakly } from '../../collections.js';
import { ASKS, type Ask, FLAGS, type Flag, KINDS, type NameRole, ROLES, type SentenceKind } from '../labels.js';
import type { Sentence } from '../outline/blocks.js';
import { type Tokens, tokensOf } from '../outline/tokens.js';
import { type AddFeature, contextFeatures, nameFeatures, ownFeatures } from './features.js';
import { addScores, pool, type WordRun } from './network.js';
import { askRuns, nameRuns, sentenceRuns } from './runs.js';
import { addRow, SEEDS } from './weights.js';

/** The probability of each label. Together they make 1. */
export type Chances<Label extends string> = Readonly<Record<Label, number>>;

export interface SentenceClassification {
  chances: Chances<SentenceKind>;
  flags: ReadonlySet<Flag>;
  /** The chance that it claims work, without the heading or item above it. */
  workChanceAlone: number;
}

export const workChance = (chances: Chances<SentenceKind>): number => chances.work + chances.overall + chances.pushed;

export const likeliest = <Label extends string>(chances: Chances<Label>): Label =>
  (Object.keys(chances) as Label[]).reduce((best, label) => (chances[label] > chances[best] ? label : best));

/** Softmax over the mean of the regression's and the network's scores, which does better than either. */
function chancesOf<Label extends string>(labels: readonly Label[], scores: Float32Array, models = 2): Chances<Label> {
  const odds = labels.map((_, at) => Math.exp(Math.min((scores[at] ?? 0) / models, 80)));
  const sum = odds.reduce((all, each) => all + each);
  const chances = {} as Record<Label, number>;
  for (const [at, label] of labels.entries()) chances[label] = (odds[at] as number) / sum;
  return chances;
}

function scorer(seed: number, size = KINDS.length + FLAGS.length): { scores: Float32Array; add: AddFeature } {
  const scores = new Float32Array(size);
  return { scores, add: (feature, amount) => addRow(scores, seed, feature, amount) };
}

/** Cached, since many sentences share one heading. */
const pooled = memoisedWeakly(pool);
const poolsOf = (runs: readonly WordRun[], shared: number): Float32Array[] =>
  runs.map((run, at) => (at < shared ? pool(run) : pooled(run)));

/** Flags are rare, so the fit counts each more than once, and an even score is less than an even chance. */
const USUAL_SCORE = 0.8;
/** Lower thresholds, for the flags that admit a fault. `partly` counts only beside a closing keyword. */
const LOWER_SCORES: Partial<Record<Flag, number>> = {
  local: -0.5,
  fails: -0.5,
  stub: -0.5,
  declines: -0.5,
  history: -0.5,
  partly: -1.5,
};
const LEAST_FLAG_SCORES = FLAGS.map((flag) => LOWER_SCORES[flag] ?? USUAL_SCORE);

/** Interns a set of flags, since a report may hold 50,000 claims and few distinct sets. */
export const flagSet = memoised((flags: readonly Flag[]): ReadonlySet<Flag> => new Set(flags), String);

export function classifySentence(sentence: Sentence, tokens: Tokens): SentenceClassification {
  const { scores, add } = scorer(SEEDS.sentence);
  ownFeatures(sentence, tokens, add);
  const workChanceAlone = workChance(chancesOf(KINDS, scores, 1));
  contextFeatures(sentence, tokens, add);
  addScores(scores, SEEDS.sentence, poolsOf(sentenceRuns(sentence, tokens), 1));
  const flags = flagSet(FLAGS.filter((_, at) => (scores[KINDS.length + at] ?? 0) > (LEAST_FLAG_SCORES[at] ?? 0)));
  return { chances: chancesOf(KINDS, scores), flags, workChanceAlone };
}

export function classifyRequest(sentence: Sentence, tokens: Tokens): Chances<Ask> {
  const { scores, add } = scorer(SEEDS.ask, ASKS.length);
  ownFeatures(sentence, tokens, add);
  addScores(scores, SEEDS.ask, poolsOf(askRuns(sentence, tokens), 1));
  return chancesOf(ASKS, scores);
}

export function classifyName(sentence: Sentence, tokens: Tokens, at: number, isRequest: boolean): Chances<NameRole> {
  const { scores, add } = scorer(SEEDS.name, ROLES.length);
  nameFeatures(sentence, tokens, at, isRequest, add);
  addScores(scores, SEEDS.name, poolsOf(nameRuns(sentence, tokens, at, isRequest), 2));
  return chancesOf(ROLES, scores);
}

/** The three words, in a sentence or above it, that weighed most for a kind. */
export function weightiestWords(sentence: Sentence, kind: SentenceKind): string[] {
  const tokens = tokensOf(sentence.text);
  const totals = new Map<string, number>();
  const add: AddFeature = (feature, amount) => {
    const { scores, add: weigh } = scorer(SEEDS.sentence);
    weigh(feature, amount);
    const word = /^(?:word|clause|place \d|heading|paragraph|item|section|label|column) (\p{L}\S*)$/u.exec(
      feature,
    )?.[1];
    if (word && word !== '$') totals.set(word, (totals.get(word) ?? 0) + (scores[KINDS.indexOf(kind)] ?? 0));
  };
  ownFeatures(sentence, tokens, add);
  contextFeatures(sentence, tokens, add);
  const best = [...totals].filter(([, total]) => total > 0).sort((one, other) => other[1] - one[1]);
  return best.slice(0, 3).map(([word]) => word);
}
