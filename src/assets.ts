// The files that the build puts beside the bundles: the grammars, and the reader's weights.
import { readFileSync } from 'node:fs';
import { dirname, resolve } from 'node:path';
import { CheckError, messageOf } from './errors.js';
import { quote } from './text/quote.js';

/** Set by the build: their folder, from the bundle's. */
declare const ASSETS: string;

export function readAsset(name: string): Buffer {
  try {
    return readFileSync(resolve(dirname(import.meta.filename), ASSETS, name));
  } catch (error) {
    throw new CheckError(
      `${quote(name)} could not be loaded (${quote(messageOf(error), 300)}); install pushproof again, or run \`pushproof init\` to renew a copy of the Action.`,
    );
  }
}
