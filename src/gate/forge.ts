import type { ReadShared } from '../config/layers.js';
import type { Push } from '../history/timeline.js';
import type { Check, Source } from '../history/types.js';
import type { Author } from '../report/authors/identify.js';
import type { SearchableRepository } from '../repository/repository.js';

/** A description, comment, review or review comment. Times are in milliseconds. */
export interface Post {
  source: Source;
  /** Unique among the posts of a pull request. */
  key: string;
  author: Author;
  /** The forge shows no tie between the author and the repository, though it hides private members too. */
  isStranger: boolean;
  /** The forge shows the author as an owner, a member or a collaborator, which says nothing sure of their access. */
  isMember?: boolean;
  body: string;
  /** The key of its thread's first comment. */
  replyTo?: string;
  isApproval?: boolean;
  /** The file that a review comment is on. */
  path?: string;
  createdAt: number;
  /** Where the forge does not date edits, the last moment at which there may have been one. */
  editedAt?: number;
}

export interface Revision {
  at: number;
  /** Absent where it was erased. */
  body?: string;
  editor?: Author;
}

export interface Issue {
  url: string;
  body: string;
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
  commits: readonly { sha?: string; author: string; message: string }[];
  forcePushes: readonly Push[];
  /** This repository's issues that it closes, where the forge lists them. */
  issues?: readonly (Issue & { number: number })[];
  /** The other open pull requests with this head. */
  twins: readonly number[];
  /** The config at the default branch's tip. */
  config?: string | Uint8Array;
}

export interface Status {
  state: 'pending' | 'success' | 'failure' | 'error';
  description: string;
  /** The summary in Markdown, for a forge that can show it beside the status. */
  details?(): string;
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

/** What a forge may be unable to give. The gate then checks less, and the comment says what. */
export interface Capabilities {
  /** The earlier versions of a post, and when and by whom each was written. */
  editHistory: boolean;
  /** When each commit was a branch's tip. A forge that has it may still lack it for one branch. */
  pushHistory: boolean;
}

/** What judging one pull request needs. A failure throws `CheckError`. */
export interface PullReader {
  readonly configPath: string;
  readonly capabilities: Capabilities;

  /** `onHead` is called as soon as the head is known, before a long thread is paged through. */
  readPull(number: number, onHead?: (head: string) => Promise<void>): Promise<PullRequest>;
  /** The config at a commit, or at the default branch's tip. */
  readConfig(sha?: string): Promise<string | Uint8Array | undefined>;
  readonly readShared: ReadShared;
  changedPaths(pull: PullRequest): Promise<readonly string[]>;
  /** Undefined where the token may not ask. */
  canWrite(login: string): Promise<boolean | undefined>;
  /** Oldest first, by the post's key. Empty without `editHistory`. */
  revisions(posts: readonly Post[]): Promise<Map<string, Revision[]>>;
  /** A branch's pushes, oldest first, back to the first that `isFarEnough`. Empty where there is no history. */
  pushes(slug: string, branch: string, isFarEnough: (push: Push) => boolean): Promise<Push[]>;
  /** Without the gate's own. A commit is left out where the token may not read its checks. */
  checks(shas: readonly string[]): Promise<Map<string, Check[]>>;
  /** Those of these pull requests that were merged, with their merge commits. */
  merges(numbers: readonly number[]): Promise<Map<number, { sha?: string }>>;
  /** Null where this repository has no such issue, and undefined where the token may not read it. */
  issue(number: number): Promise<Issue | null | undefined>;
  openRepository(tips: readonly string[], formerTips: readonly string[], slug: string): Promise<OpenRepository>;
  pullUrl(number: number): string;
  fileUrl(sha: string, path: string): string;
  /** A file in the pull request's diff, at a line of one side. */
  diffUrl(pull: PullRequest, path: string, line: number | undefined, side: 'old' | 'new'): string;
}

/** What finds the pull requests that an event is about. */
export interface PullFinder {
  /** Reads only a pull request's head, for when reading all of it has failed. */
  headOf(number: number): Promise<string | undefined>;
  pullsOfBranch(branch: string, owner?: string): Promise<{ number: number; head: string }[]>;
  pullsAtCommit(sha: string): Promise<number[]>;
  /** The open pull requests, the last to change first. */
  openPulls(): Promise<OpenPull[]>;
  /** The numbers of the newest pull requests, open or not. */
  newestPulls(amount: number): Promise<number[]>;
  /** These two are absent where the forge has no merge queue. */
  mergeGroups?(): Promise<MergeGroup[]>;
  pullsOfGroup?(group: MergeGroup): Promise<number[]>;
  /** Those of the commits that belong to no pull request. */
  withoutPull(shas: readonly string[]): Promise<string[]>;
}

/** GitHub gives up on a query after ten seconds, and a thread can be long. */
export const PULLS_A_REQUEST = 5;

export interface Forge extends PullReader, PullFinder {
  /** Reads several in fewer requests, where the forge can. */
  readPulls?(numbers: readonly number[]): Promise<PullRequest[]>;
}

/** Where verdicts go. */
export interface Publisher {
  /** False where the token may not. */
  setStatus(sha: string, status: Status): Promise<boolean>;
  /** The gate's newest status on a commit. */
  readStatus(sha: string): Promise<Status['state'] | undefined>;
  hasStatus(sha: string, status: Status): Promise<boolean>;
  /** Keeps one summary: edited in place, untouched when nothing changed, and created only if `mayCreate`. */
  writeSummary(pull: PullRequest, body: string, mayCreate: boolean): Promise<void>;
}
