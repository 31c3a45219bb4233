import type { MirrorOptions } from '../../git/mirror.js';

export interface ForgeOptions extends Pick<MirrorOptions, 'temporaryDirectory' | 'onFetch'> {
  configPath: string;
  /** The token is the one that writes the summary, so only its own comment is taken for one. */
  isSummaryAuthor?: boolean;
  /** The token for a shared config's repository, where that is not the client's. It throws to refuse one. */
  sharedToken?(slug: string): Promise<string>;
  /** The job that the gate runs in, which is no evidence about tests. */
  ownJob?: string;
}

/** Whether a check is the gate's own status or job. A run knows only its job's id, so `init`'s name counts too. */
export const isOwnCheck = (name: string, ownJob?: string): boolean =>
  /pushproof|^Check reports$/i.test(name) || name === ownJob;

export const encodePath = (path: string): string => path.split('/').map(encodeURIComponent).join('/');
