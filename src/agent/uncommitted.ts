import { isTemporary } from '../files/temporary.js';
import { type Checkout, changedFiles } from '../git/checkout.js';

/** The checkout's changed files. What a killed write of ours left behind is nobody's work. */
export const uncommittedWork = async (checkout: Checkout): Promise<string[]> =>
  (await changedFiles(checkout)).filter((path) => !isTemporary(path));
