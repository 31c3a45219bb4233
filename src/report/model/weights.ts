import { readAsset } from '../../assets.js';
import { once } from '../../collections.js';

/**
 * `reader.bin` gives each feature a row of weights. It holds the number of rows, the hashes of the features in order,
 * where each row starts and the last one ends, and then two bytes for each weight: its place in the row, and its value.
 */
const load = once(() => {
  const { buffer } = new Uint8Array(readAsset('reader.bin'));
  const [rows = 0] = new Uint32Array(buffer, 0, 1);
  return {
    hashes: new Uint32Array(buffer, 4, rows),
    starts: new Uint32Array(buffer, 4 + 4 * rows, rows + 1),
    weights: new Int8Array(buffer, 8 + 8 * rows),
    /** For each first half of a hash, the row at which to start looking, or 0 until it is needed. */
    firsts: new Uint32Array(2 ** 16),
  };
});

/** What a weight of 1 stands for. */
export const WEIGHT_UNIT = 1 / 32;

/** Each regression, and the network, hashes its features from a seed of its own. */
export const SEEDS = { sentence: 1, ask: 2, name: 3, network: 4, post: 5 } as const;

/** FNV-1a. */
export function hashOf(feature: string, seed: number): number {
  let hash = 0x811c9dc5 + seed;
  for (let at = 0; at < feature.length; at++) hash = Math.imul(hash ^ feature.charCodeAt(at), 0x01000193);
  return hash >>> 0;
}

/** Adds a feature's row to some sums. */
export function addRow(sums: Float32Array, seed: number, feature: string, amount = 1): void {
  const { hashes, starts, weights, firsts } = load();
  const hash = hashOf(feature, seed);
  const half = hash >>> 16;
  let row = firsts[half] as number;
  for (let end = row === 0 ? hashes.length : row; row < end; ) {
    const middle = (row + end) >> 1;
    if ((hashes[middle] as number) >>> 16 < half) row = middle + 1;
    else end = middle;
  }
  firsts[half] = row;
  while (row < hashes.length && (hashes[row] as number) < hash) row++;
  if (hashes[row] !== hash) return;
  for (let at = starts[row] as number; at < (starts[row + 1] as number); at += 2)
    (sums[weights[at] as number] as number) += (weights[at + 1] as number) * WEIGHT_UNIT * amount;
}
