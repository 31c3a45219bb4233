import { createHash } from 'node:crypto';
import { ASKS, FLAGS, KINDS, ROLES } from '../../src/report/labels.js';
import { contextFeatures, nameFeatures, ownFeatures } from '../../src/report/model/features.js';
import { SIZES } from '../../src/report/model/network.js';
import { askRuns, nameRuns, sentenceRuns } from '../../src/report/model/runs.js';
import { hashOf, SEEDS } from '../../src/report/model/weights.js';
import { examplesIn, filesOf } from '../corpus/examples.mjs';

export const CLASSIFIERS = {
  sentences: {
    seed: SEEDS.sentence,
    labels: KINDS,
    flags: FLAGS,
    runsOf: ({ sentence, tokens }) => sentenceRuns(sentence, tokens),
    describe({ sentence, tokens }, add) {
      ownFeatures(sentence, tokens, add);
      contextFeatures(sentence, tokens, add);
    },
  },
  requests: {
    seed: SEEDS.ask,
    labels: ASKS,
    runsOf: ({ sentence, tokens }) => askRuns(sentence, tokens),
    flags: [],
    describe: ({ sentence, tokens }, add) => ownFeatures(sentence, tokens, add),
  },
  names: {
    seed: SEEDS.name,
    labels: ROLES,
    runsOf: ({ sentence, tokens, at, isRequest }) => nameRuns(sentence, tokens, at, isRequest),
    flags: [],
    describe: ({ sentence, tokens, at, isRequest }, add) => nameFeatures(sentence, tokens, at, isRequest, add),
  },
};

/** An example's features by their hashes, each with its amount. */
export function featuresOf({ seed, describe }, example) {
  const amounts = new Map();
  describe(example, (feature, amount = 1) => {
    const hash = hashOf(feature, seed);
    amounts.set(hash, (amounts.get(hash) ?? 0) + amount);
  });
  return amounts;
}

/** Changes with the labels, the features and the written examples, so that a test can tell weights that are out of date. */
export function fingerprint() {
  const digest = createHash('sha256');
  for (const [scheme, classifier] of Object.entries(CLASSIFIERS)) {
    digest.update(JSON.stringify([classifier.labels, classifier.flags, SIZES]));
    for (const example of filesOf('corpus/written', scheme).flatMap(examplesIn))
      digest
        .update(JSON.stringify([example.label, example.flags, classifier.runsOf(example)]))
        .update(Float32Array.from([...featuresOf(classifier, example)].flat()));
  }
  return digest.digest('hex');
}
