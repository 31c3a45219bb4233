// Fits src/report/model/network.ts on the examples of all classifiers at once.
import { piecesOf, SIZES } from '../../src/report/model/network.js';
import { hashOf, SEEDS } from '../../src/report/model/weights.js';
import { commonKeys, errorsOf, seeded, train, Weights } from './learning.mjs';

const EPOCHS = 12;
const RATE = 0.06;
/** The shares of pieces, and of filters, that each step leaves out. */
const DROPOUT = { pieces: 0.2, filters: 0.2 };
const { word: WORD, filters: FILTERS, hidden: HIDDEN } = SIZES;
const WINDOW = 3 * WORD;
const POOLED = SIZES.runs * FILTERS;

const piecesIn = ({ runs }) =>
  runs.map(({ forms, marks }) => forms.map((form, at) => [...piecesOf(form), ...(marks ? [marks[at]] : [])]));

/** The weights of each output stand together. */
class Layer extends Weights {
  constructor(inputs, outputs, spread, random) {
    super(inputs * outputs, () => (2 * random() - 1) * spread, 0.1);
    Object.assign(this, { inputs, outputs });
  }

  output(at, given, from = 0, size = this.inputs) {
    const { values } = this;
    let sum = 0;
    for (let input = 0, place = at * this.inputs; input < size; input++)
      sum += values[place + input] * given[from + input];
    return sum;
  }

  /** Learns from one output's error, and adds what each input is to blame for to `blame`. */
  learn(at, error, rate, given, blame, from = 0, size = this.inputs) {
    for (let input = 0, place = at * this.inputs; input < size; input++) {
      if (given[from + input] === 0) continue;
      blame[from + input] += error * this.values[place + input];
      this.step(place + input, error * given[from + input], rate);
    }
  }

  rows(name) {
    return Array.from({ length: this.inputs }, (_, input) => [
      hashOf(`${name} ${input}`, SEEDS.network),
      Array.from({ length: this.outputs }, (_, at) => this.values[at * this.inputs + input]),
    ]);
  }
}

/** Each piece's and each layer's rows of weights, by their hashes. */
export function fitNetwork(examples) {
  const random = seeded(1);
  const known = commonKeys(examples, (example) => piecesIn(example).flat(2), 3);
  const ofPieces = [...known.keys()].map((piece) => seeded(hashOf(piece, SEEDS.network)));
  const words = new Weights(known.size * WORD, (_, at) => (2 * ofPieces[Math.floor(at / WORD)]() - 1) * 0.1, 0.1);
  const filters = new Layer(WINDOW + 1, FILTERS, 0.2, random);
  const heads = new Map(
    [...new Set(examples.map(({ classifier }) => classifier))].map(({ seed, labels, flags }) => [
      seed,
      {
        hidden: new Layer(POOLED + 1, HIDDEN, 0.12, random),
        scores: new Layer(POOLED + 1 + HIDDEN, labels.length + flags.length, 0.05, random),
      },
    ]),
  );

  function learn(example, runs, random, rate) {
    const { hidden, scores } = heads.get(example.classifier.seed);
    const [inputs, blame] = [0, 0].map(() => new Float32Array(scores.inputs));
    const seen = runs.map((run, index) => {
      const present = run.map((places) => places.filter(() => random() > DROPOUT.pieces));
      // With a blank word on each side.
      const vectors = new Float32Array((run.length + 2) * WORD);
      for (const [at, places] of present.entries())
        for (const place of places)
          for (let each = 0; each < WORD; each++) vectors[(at + 1) * WORD + each] += words.values[place + each];
      const bestAt = new Int32Array(FILTERS).fill(-1);
      for (let filter = 0; filter < FILTERS; filter++) {
        let best = 0;
        for (let at = random() < DROPOUT.filters ? run.length : 0; at < run.length; at++) {
          const sum =
            filters.output(filter, vectors, at * WORD, WINDOW) + filters.values[filter * filters.inputs + WINDOW];
          if (sum > best) [best, bestAt[filter]] = [sum, at];
        }
        inputs[index * FILTERS + filter] = best / (1 - DROPOUT.filters);
      }
      return { present, vectors, bestAt };
    });
    inputs[POOLED] = 1;
    for (let at = 0; at < HIDDEN; at++) inputs[POOLED + 1 + at] = Math.max(0, hidden.output(at, inputs));
    const errors = errorsOf(
      Float64Array.from({ length: scores.outputs }, (_, at) => scores.output(at, inputs)),
      example,
    );
    for (const [at, error] of errors.entries())
      if (Math.abs(error) > 0.003) scores.learn(at, error, rate, inputs, blame);
    for (let at = 0; at < HIDDEN; at++)
      if (blame[POOLED + 1 + at]) hidden.learn(at, blame[POOLED + 1 + at], rate, inputs, blame);
    for (const [index, { present, vectors, bestAt }] of seen.entries()) {
      const slopes = new Float32Array(vectors.length);
      for (const [filter, at] of bestAt.entries()) {
        const error = blame[index * FILTERS + filter] / (1 - DROPOUT.filters);
        if (at === -1 || error === 0) continue;
        filters.learn(filter, error, rate, vectors, slopes, at * WORD, WINDOW);
        filters.step(filter * filters.inputs + WINDOW, error, rate);
      }
      for (const [at, places] of present.entries())
        for (const place of places)
          for (let each = 0; each < WORD; each++) words.step(place + each, slopes[(at + 1) * WORD + each], 2 * rate);
    }
  }

  const placesOf = (pieces) => pieces.filter((piece) => known.has(piece)).map((piece) => known.get(piece) * WORD);
  const rows = examples.map((example) => [example, piecesIn(example).map((run) => run.map(placesOf))]);
  const all = [words, filters, ...[...heads.values()].flatMap(Object.values)];
  train(all, rows, EPOCHS, ([example, runs], random, progress) =>
    learn(example, runs, random, RATE * (1 - 0.3 * progress)),
  );
  return [
    // No piece is left out when the network is used.
    ...[...known].map(([piece, at]) => [
      hashOf(piece, SEEDS.network),
      words.values.subarray(at * WORD, (at + 1) * WORD).map((value) => value * (1 - DROPOUT.pieces)),
    ]),
    ...filters.rows('filters'),
    ...[...heads].flatMap(([seed, { hidden, scores }]) => [
      ...hidden.rows(`hidden ${seed}`),
      ...scores.rows(`scores ${seed}`),
    ]),
  ];
}
