// A regression over an example's features.
import { commonKeys, errorsOf, train, Weights } from './learning.mjs';

const EPOCHS = 10;
const RATE = 0.2;
/** The share of features that each step leaves out, so that no label rests on one word. */
const DROPOUT = 0.4;

/** Each feature's hash, its row of weights, and how much each weight mattered in the fit. */
export function fitRegression(examples) {
  const { labels, flags } = examples[0].classifier;
  const width = labels.length + flags.length;
  const known = commonKeys(examples, ({ features }) => features.keys(), 2);
  const weights = new Weights(known.size * width, () => 0, 1);
  const rows = examples.map((example) => [
    example,
    [...example.features]
      .filter(([hash]) => known.has(hash))
      .map(([hash, amount]) => [known.get(hash) * width, amount / (1 - DROPOUT)]),
  ]);
  train([weights], rows, EPOCHS, ([example, features], random) => {
    const present = features.filter(() => random() > DROPOUT);
    const scores = new Float64Array(width);
    for (const [place, amount] of present)
      for (let at = 0; at < width; at++) scores[at] += weights.values[place + at] * amount;
    // Leaving out the steps that hardly matter keeps most weights at zero.
    for (const [at, error] of errorsOf(scores, example).entries())
      if (Math.abs(error) > 0.02) for (const [place, amount] of present) weights.step(place + at, error * amount, RATE);
  });
  const rowOf = (values, at) => values.subarray(at * width, (at + 1) * width);
  const uses = weights.squares.map((square, at) => Math.abs(weights.values[at]) * (square - 1) ** 0.15);
  return [...known].map(([hash, at]) => [hash, rowOf(weights.values, at), rowOf(uses, at)]);
}
