import type { Mirror } from '../../git/mirror.js';
import type { Author } from '../../report/authors/identify.js';
import type { Push } from '../../resolve/timeline.js';
import type { Forge, Source } from '../../resolve/types.js';

/** A description, comment, review or review comment. Times are in milliseconds. */
export interface Post {
  source: Source;
  nodeId: string;
  author: Author;
  /** GitHub shows no tie between the author and the repository, though it hides private members too. */
  isStranger: boolean;
  body: string;
  createdAt: number;
  editedAt?: number;
}

export interface Revision {
  at: number;
  /** Absent where it was erased. */
  body?: string;
}

export interface PullRequest {
  number: number;
  author: Author;
  isOpen: boolean;
  isDraft: boolean;
  createdAt: number;
  closedAt?: number;
  branch: string;
  head: string;
  base: { name: string; sha: string };
  /** `owner/name` of this repository, and of the head's unless that was deleted. */
  slug: string;
  headSlug?: string;
  /** Oldest first, without pushproof's own summary. */
  posts: readonly Post[];
  summaries: readonly { id: number; body: string }[];
  /** The changed paths, where the first page of them is all. */
  paths?: readonly string[];
  forcePushes: readonly Push[];
  /** The other open pull requests with this head. */
  twins: readonly number[];
  /** The config at the default branch's tip. */
  config?: string | Uint8Array;
}

/** What judging a pull request needs from GitHub, beyond the pull request itself. */
export interface Host {
  configPath: string;
  /** Undefined where the token may not ask. */
  canWrite(login: string): Promise<boolean | undefined>;
  /** Oldest first, by node id. */
  revisions(posts: readonly Post[]): Promise<Map<string, Revision[]>>;
  /** The pushes to its head, oldest first. Empty where GitHub has no history. */
  pushes(pull: PullRequest): Promise<Push[]>;
  forge(pull: PullRequest): Forge;
  /** What the pull request makes of the config, if it touches it. `content` is absent where it deletes it. */
  proposedConfig(pull: PullRequest): Promise<{ content?: string | Uint8Array } | undefined>;
  fileUrl(pull: PullRequest, path: string): string;
  openMirror(): Mirror;
}
