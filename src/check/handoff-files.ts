import { statSync } from 'node:fs';
import { join } from 'node:path';
import type { Config } from '../config/config.js';
import { type Checkout, listFiles } from '../git/checkout.js';
import { BRANCH_MARK, branchInPath } from '../report/handoff/paths.js';

/** The checkout's handoff files, by their paths from its root. */
export async function handoffPaths(checkout: Checkout, isHandoff: (path: string) => boolean): Promise<string[]> {
  const paths = (await listFiles(checkout)).filter(isHandoff);
  return paths.filter((path) => statSync(join(checkout.root, path), { throwIfNoEntry: false })?.isFile());
}

/** The first entry of `handoffs` that is a plain path, else `HANDOFF.md`. */
export function handoffFile({ handoffs }: Config, branch = 'detached'): string {
  const path = handoffs.find((glob) => !/^[!/]|[*?[{(]|\.\./.test(glob.replaceAll(BRANCH_MARK, '_'))) ?? 'HANDOFF.md';
  return path.replaceAll(BRANCH_MARK, () => branchInPath(branch));
}
