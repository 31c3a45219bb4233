import { isTemporary } from '../files/temporary.js';
import { type Checkout, changedFiles } from '../git/checkout.js';

/** The checkout's changed files, without the temporary files that our killed writes left. */
export const uncommittedWork = async (checkout: Checkout): Promise<string[]> =>
  (await changedFiles(checkout)).filter((path) => !isTemporary(path));
