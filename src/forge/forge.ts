import type { Author } from '../report/authors/identify.js';
import type { SearchableRepository } from '../repository/repository.js';
import type { Push } from '../resolve/timeline.js';
import type { Check, Source } from '../resolve/types.js';

/** A description, comment, review or review comment. Times are in milliseconds. */
export interface Post {
  source: Source;
  nodeId: string;
  author: Author;
  /** The forge shows no tie between the author and the repository, though it hides private members too. */
  isStranger: boolean;
  /** The forge shows the author as an owner, a member or a collaborator, which says nothing sure of their access. */
  isMember?: boolean;
  body: string;
  /** The node id of its thread's first comment. */
  replyTo?: string;
  /** The file that a review comment is on. */
  path?: string;
  createdAt: number;
  editedAt?: number;
}

export interface Revision {
  at: number;
  /** Absent where it was erased. */
  body?: string;
  editor?: Author;
}

/** pushproof's own comment. */
export interface Summary {
  id: number;
  body: string;
}

export interface PullRequest {
  number: number;
  title: string;
  author: Author;
  isOpen: boolean;
  isDraft: boolean;
  createdAt: number;
  closedAt?: number;
  branch: string;
  head: string;
  base: { name: string; sha: string };
  defaultBranch?: string;
  /** `owner/name` of this repository, and of the head's unless that was deleted. */
  slug: string;
  headSlug?: string;
  /** Oldest first, without the summaries. */
  posts: readonly Post[];
  summaries: readonly Summary[];
  /** The changed paths, where the first page of them is all. */
  paths?: readonly string[];
  /** The newest ones. `author` is `Name <email>`. */
  commits: readonly { author: string; message: string }[];
  forcePushes: readonly Push[];
  /** The other open pull requests with this head. */
  twins: readonly number[];
  /** The config at the default branch's tip. */
  config?: string | Uint8Array;
}

export interface Status {
  state: 'pending' | 'success' | 'failure' | 'error';
  description: string;
}

/** An open pull request, with the gate's status on its head if it has one. */
export interface OpenPull {
  number: number;
  head: string;
  changedAt: number;
  status?: { state: Status['state']; at: number };
}

/** The event of a merge queue. It names only the last pull request. */
export interface MergeGroup {
  head: string;
  headRef: string;
  base: string;
}

export interface OpenRepository {
  repository: SearchableRepository;
  close(): Promise<void>;
}

/** Where pull requests live: everything that the gate reads, and everything that it publishes. A failure throws `CheckError`. */
export interface Forge {
  readonly configPath: string;
  /** Nothing is published, so a guess at somebody's access is better than no verdict. */
  readonly isReadOnly?: boolean;

  /** `onHead` is called as soon as the head is known, before a long thread is paged through. */
  readPull(number: number, onHead?: (head: string) => Promise<void>): Promise<PullRequest>;
  /** The cheapest way to a pull request's head, for when reading all of it has failed. */
  headOf(number: number): Promise<string | undefined>;
  pullsOfBranch(branch: string, owner?: string): Promise<{ number: number; head: string }[]>;
  pullsAtCommit(sha: string): Promise<number[]>;
  /** The open pull requests, the last to change first. */
  openPulls(): Promise<OpenPull[]>;
  pullsOfGroup(group: MergeGroup): Promise<number[]>;
  /** Those of the commits that belong to no pull request. */
  withoutPull(shas: readonly string[]): Promise<string[]>;
  /** The config at a commit, or at the default branch's tip. */
  readConfig(sha?: string): Promise<string | Uint8Array | undefined>;
  changedPaths(pull: PullRequest): Promise<readonly string[]>;
  /** Undefined where the token may not ask. */
  canWrite(login: string): Promise<boolean | undefined>;
  /** Oldest first, by node id. */
  revisions(posts: readonly Post[]): Promise<Map<string, Revision[]>>;
  /** A branch's pushes, oldest first, back to the first that `isFarEnough`. Empty where there is no history. */
  pushes(slug: string, branch: string, isFarEnough: (push: Push) => boolean): Promise<Push[]>;
  /** Without the gate's own. A commit is left out where the token may not read its checks. */
  checks(shas: readonly string[]): Promise<Map<string, Check[]>>;
  /** Those of these pull requests that were merged, with their merge commits. */
  merges(numbers: readonly number[]): Promise<Map<number, { sha?: string }>>;
  openRepository(tips: readonly string[], formerTips: readonly string[], slug: string): Promise<OpenRepository>;
  fileUrl(sha: string, path: string): string;
  /** A file in the pull request's diff, at a line of one side. */
  diffUrl(pull: PullRequest, path: string, line: number | undefined, side: 'old' | 'new'): string;

  /** False where the token may not. */
  setStatus(sha: string, status: Status): Promise<boolean>;
  /** Whether a run that began after this one has already given its verdict. */
  hasNewerVerdict(sha: string): Promise<boolean>;
  /** Keeps one summary: edited in place, untouched when nothing changed, and created only if `mayCreate`. */
  writeSummary(pull: PullRequest, body: string, mayCreate: boolean): Promise<void>;
}
