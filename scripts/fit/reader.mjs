// Fits the reader on corpus/real and corpus/written.
import { writeFileSync } from 'node:fs';
import { postFeatures } from '../../src/report/detection/post.js';
import { SEEDS, WEIGHT_UNIT } from '../../src/report/model/weights.js';
import { parseReport } from '../../src/report/parse.js';
import { examplesIn, filesOf, writtenPosts } from '../corpus/examples.mjs';
import { CLASSIFIERS, featuresOf, fingerprint } from './features.mjs';
import { fitNetwork } from './network.mjs';
import { fitRegression } from './regression.mjs';

/** The posts' regression takes the rest of 2 MB. */
const MAX_BYTES = 1_880_000;

/** The rows as pairs of place and value, without the weights that mattered less than `least`. */
const packed = (rows, least = 0) =>
  rows
    .map(([hash, weights, uses]) => [
      hash,
      [...weights].flatMap((weight, at) => {
        const value = Math.max(-127, Math.min(127, Math.round(weight / WEIGHT_UNIT)));
        return value === 0 || uses?.[at] < least ? [] : [at, value];
      }),
    ])
    .filter(([, bytes]) => bytes.length > 0);
const sizeOf = (rows) => rows.reduce((sum, [, bytes]) => sum + 8 + bytes.length, 8);

/** Where two hashes are equal, the later row is kept. */
function save(all) {
  const rows = [...new Map(all)].sort(([one], [other]) => one - other);
  const starts = [0];
  for (const [, bytes] of rows) starts.push(starts.at(-1) + bytes.length);
  const arrays = [
    Uint32Array.from([rows.length, ...rows.map(([hash]) => hash), ...starts]),
    Int8Array.from(rows.flatMap(([, bytes]) => bytes)),
  ];
  for (const folder of ['src/report/model', 'dist'])
    writeFileSync(`${folder}/reader.bin`, Buffer.concat(arrays.map(({ buffer }) => Buffer.from(buffer))));
  return sizeOf(rows);
}

function fitSentences() {
  const sets = Object.entries(CLASSIFIERS).map(([scheme, classifier]) => {
    const examples = ['corpus/real', 'corpus/written'].flatMap((folder) => filesOf(folder, scheme).flatMap(examplesIn));
    const real = examples.filter(({ row }) => row).length;
    console.log(`${scheme}: ${real} real and ${examples.length - real} written examples`);
    // Written examples were chosen to be hard, and their labels are surer. A correction must outweigh what misled the fit.
    return examples.map((each) => ({
      ...each,
      classifier,
      features: featuresOf(classifier, each),
      runs: classifier.runsOf(each),
      weight: each.row ? 1 : each.path.includes('corrections') ? 4 : 1.5,
    }));
  });
  const network = packed(fitNetwork(sets.flat()));
  const regressions = sets.flatMap(fitRegression).filter(([, , uses]) => uses.some((use) => use > 0.1));
  let least = 0.1;
  while (sizeOf(network) + sizeOf(packed(regressions, least)) > MAX_BYTES) least *= 1.1;
  return [...packed(regressions, least), ...network];
}

/** It weighs what the sentences are read as, so their weights must be saved first. */
function fitPosts() {
  const classifier = {
    seed: SEEDS.post,
    labels: [false, true],
    flags: [],
    describe: ({ body, surface }, add) => postFeatures(parseReport(body), surface, add),
  };
  const examples = writtenPosts().map((post, source) => ({
    source,
    classifier,
    features: featuresOf(classifier, post),
    label: post.is_report,
    flags: [],
    weight: 1,
  }));
  console.log(`posts: ${examples.length} written examples`);
  return packed(fitRegression(examples), 0.03);
}

const rows = fitSentences();
save(rows);
console.log(`${save([...fitPosts(), ...rows])} bytes of weights`);
writeFileSync('corpus/fitted.txt', `${fingerprint()}\n`);
