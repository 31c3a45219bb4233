import { memoised } from '../../collections.js';
import { addRow, SEEDS } from './weights.js';

// A small convolutional network. Each filter looks at three words at a time, and keeps its best match in a run of words.

export const SIZES = { word: 20, filters: 64, hidden: 32, runs: 3 } as const;

/** Some words in order. `marks` gives each a further piece, such as its distance from a name. */
export interface WordRun {
  forms: readonly string[];
  marks?: readonly string[];
}

/** A word's vector is the sum of those of its pieces, so that an unknown word still has its start and its ending. */
export const piecesOf = (form: string): string[] =>
  form.length > 3 && /^\p{L}/u.test(form)
    ? [form, `^${form.slice(0, 4)}`, `${form.slice(-3)}$`, `${form.slice(-2)}$`]
    : [form];

const MAX_KNOWN_FORMS = 20_000;

/** A layer has a row for each input, and a last one for its bias. */
const layerOf = memoised((name: string) =>
  memoised((input: number) => {
    const row = new Float32Array(SIZES.filters);
    addRow(row, SEEDS.network, `${name} ${input}`);
    return row;
  }),
);

function apply(
  name: string,
  inputs: Float32Array,
  size: number,
  first = 0,
  sums: Float32Array = new Float32Array(size),
): Float32Array {
  const rowOf = layerOf(name);
  for (let input = 0; input < inputs.length; input++) {
    const amount = inputs[input] as number;
    if (amount === 0) continue;
    const row = rowOf(first + input);
    for (let at = 0; at < size; at++) (sums[at] as number) += amount * (row[at] as number);
  }
  return sums;
}

const known = new Map<string, Float32Array[]>();

/** What a word gives each filter as the first, the second and the third of three. */
function effectsOf(form: string): Float32Array[] {
  let effects = known.get(form);
  if (effects) return effects;
  const vector = new Float32Array(SIZES.word);
  for (const piece of piecesOf(form)) addRow(vector, SEEDS.network, piece);
  effects = [0, 1, 2].map((place) => apply('filters', vector, SIZES.filters, place * SIZES.word));
  if (known.size >= MAX_KNOWN_FORMS) known.clear();
  known.set(form, effects);
  return effects;
}

/** Each filter's best match. */
export function pool({ forms, marks = [] }: WordRun): Float32Array {
  const [best, sums] = [new Float32Array(SIZES.filters), new Float32Array(SIZES.filters)];
  const effects = [forms, marks].map((each) => each.map(effectsOf));
  for (let middle = 0; middle < forms.length; middle++) {
    sums.set(layerOf('filters')(3 * SIZES.word));
    for (const each of effects)
      for (let place = 0; place < 3; place++) {
        const effect = each[middle + place - 1]?.[place];
        for (let at = 0; effect && at < SIZES.filters; at++) (sums[at] as number) += effect[at] as number;
      }
    for (let at = 0; at < SIZES.filters; at++)
      if ((sums[at] as number) > (best[at] as number)) best[at] = sums[at] as number;
  }
  return best;
}

/** Adds the network's scores to `scores`. All classifiers share the words and the filters, and each has its own last layers. */
export function addScores(scores: Float32Array, seed: number, pools: readonly Float32Array[]): void {
  const pooled = SIZES.runs * SIZES.filters;
  const inputs = new Float32Array(pooled + 1 + SIZES.hidden);
  for (const [at, each] of pools.entries()) inputs.set(each, at * SIZES.filters);
  inputs[pooled] = 1;
  const hidden = apply(`hidden ${seed}`, inputs, SIZES.hidden);
  inputs.set(
    hidden.map((sum) => Math.max(0, sum)),
    pooled + 1,
  );
  apply(`scores ${seed}`, inputs, scores.length, 0, scores);
}
