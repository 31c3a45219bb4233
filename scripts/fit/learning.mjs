// What the regressions and the network share. The same examples always give the same weights. Each example draws its own
// random numbers, so that adding a few leaves the order and the dropout of the others, and most readings, as they were.

/** Few sentences have a flag, so each that has it counts for this many. */
const FLAG_WEIGHT = 3;

/** SplitMix32. */
export function seeded(seed) {
  let state = seed;
  return () => {
    state = (state + 0x9e3779b9) | 0;
    let mixed = Math.imul(state ^ (state >>> 16), 0x21f0aaad);
    mixed = Math.imul(mixed ^ (mixed >>> 15), 0x735a2d97);
    return ((mixed ^ (mixed >>> 15)) >>> 0) / 2 ** 32;
  };
}

const seedOf = ({ features }) => [...features.keys()].reduce((sum, hash) => (Math.imul(sum, 31) + hash) | 0, 0);

/** The rows in an epoch's order, each with its example's random numbers. */
const shuffled = (rows, epoch) =>
  rows
    .map((row) => {
      const random = seeded(seedOf(row[0]) ^ Math.imul(epoch + 1, 0x85ebca6b));
      return { row, random, rank: random() };
    })
    .sort((one, other) => one.rank - other.rank);

/** The slope of the loss for each score: a softmax over the labels, and then a logistic function for each flag. */
export function errorsOf(scores, { classifier: { labels, flags }, label, flags: own, weight }) {
  const odds = scores.map((score) => Math.exp(Math.min(score, 50)));
  const sum = odds.subarray(0, labels.length).reduce((all, each) => all + each);
  return odds.map((odd, at) => {
    if (at < labels.length) return weight * (odd / sum - Number(labels[at] === label));
    return weight * (own.includes(flags[at - labels.length]) ? -FLAG_WEIGHT / (1 + odd) : odd / (1 + odd));
  });
}

/** Weights that learn by AdaGrad. */
export class Weights {
  constructor(size, start, damping) {
    this.values = Float32Array.from({ length: size }, start);
    this.squares = new Float32Array(size).fill(damping);
    this.means = new Float32Array(size);
  }

  step(at, slope, rate) {
    this.squares[at] += slope * slope;
    this.values[at] -= (rate * slope) / Math.sqrt(this.squares[at]);
  }
}

const STEPS_A_SAMPLE = 4000;

/** Goes through the examples, and leaves each weight at its mean over the second half. The last steps alone are noisy. */
export function train(weights, rows, epochs, learn) {
  let samples = 0;
  for (let epoch = 0; epoch < epochs; epoch++)
    for (const [step, { row, random }] of shuffled(rows, epoch).entries()) {
      learn(row, random, epoch / epochs);
      if (epoch < epochs / 2 || step % STEPS_A_SAMPLE > 0) continue;
      samples++;
      for (const { values, means } of weights)
        for (let at = 0; at < values.length; at++) means[at] += (values[at] - means[at]) / samples;
    }
  for (const { values, means } of weights) values.set(means);
}

/** The keys that enough different texts have, each with its number. One text's own words say nothing of others. */
export function commonKeys(examples, keysOf, least) {
  const sources = new Map();
  for (const example of examples)
    for (const key of keysOf(example)) {
      const seen = sources.get(key) ?? [];
      if (seen.length < least && !seen.includes(example.source)) sources.set(key, [...seen, example.source]);
    }
  return new Map([...sources].filter(([, seen]) => seen.length === least).map(([key], at) => [key, at]));
}
