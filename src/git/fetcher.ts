import { CheckError } from '../errors.js';
import type { Git } from './run.js';
/** How objects get from the remote into a scratch repository. */
export interface Fetcher {
  /** Whether a request costs so little that trees are best fetched a level at a time. */
  readonly isQuick: boolean;
  /** Commits without their trees, `depth` deep or else all. Returns the optional tips that the remote would not give. */
  commits(git: Git, tips: readonly string[], optional: readonly string[], depth?: number): Promise<string[]>;
  /** Blobs and trees. With `withSubtrees`, every tree below those too. */
  objects(git: Git, ids: readonly string[], withSubtrees: boolean): Promise<void>;
}

/** A remote that has discarded many tips is asked for no more of them than this. */
export const MAX_UNSERVED = 40;

export const remoteChanged = (cause: string): CheckError =>
  new CheckError(`The remote changed while it was being read (${cause}); run again.`);
