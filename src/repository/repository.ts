import { CheckError } from '../errors.js';

export interface Identity {
  author: string;
  email: string;
}

export interface Commit extends Identity {
  sha: string;
  tree: string;
  committer: string;
  /** Milliseconds. The author chose these, so they only check what a log shows. */
  authoredAt: number;
  committedAt: number;
  subject: string;
  message: string;
}

/** A changed file, with the ids of its two versions. A side on which it does not exist has none. */
export interface FileChange {
  path: string;
  before?: string;
  after?: string;
  /** Its versions are commits of another repository. */
  isSubmodule?: boolean;
}

/**
 * What a rule may ask of the remote. Every answer is final: what is needed is loaded behind the call, and a load that
 * fails throws. Questions asked together are answered in one batch.
 */
export interface Repository {
  parents(sha: string): Promise<string[]>;
  /** Whether `sha` is `tip` or one of its ancestors. */
  reaches(tip: string, sha: string): Promise<boolean>;
  /** Like `git rev-list tip --not exclude…`, with children before their parents. */
  between(exclude: readonly string[], tip: string): Promise<string[]>;
  mergeBase(base: string, tip: string): Promise<string | undefined>;
  /** Absent where the remote does not serve it. */
  commit(sha: string): Promise<Commit | undefined>;
  /** The author as `git log` shows it under the `.mailmap` of `tip`. */
  mappedAuthor(sha: string, tip: string): Promise<Identity | undefined>;
  /** What `sha` changed against `from`, by default its first parent. */
  changes(sha: string, from?: string): Promise<FileChange[]>;
  /** Every file of a commit, with the id of its version. This costs as much as the tree is large. */
  files(sha: string): Promise<ReadonlyMap<string, string>>;
  /** The path that a symbolic link points at, from the root. It costs as much as `files`. */
  linkTarget(sha: string, path: string): Promise<string | undefined>;
  /** One version of a file. Absent where it is over `MAX_FILE_BYTES`. */
  content(id: string): Promise<Uint8Array | undefined>;
  /** Fetches versions that will be read, so that they share one request. */
  preload(ids: readonly string[]): Promise<void>;
}

/** The remote answered, and a file's content was not among what it sent. */
export class MissingContent extends CheckError {}

export const MAX_FILE_BYTES = 2 * 1024 * 1024;

/** What resolving a citation needs besides: to look for a commit in ever more of the remote. */
export interface SearchableRepository extends Repository {
  /** The commits found so far that begin with these digits. */
  find(digits: string): string[];
  /** Adds the history of tips that a force push replaced, where the remote still serves them. */
  addFormerTips(tips: readonly string[]): Promise<void>;
  /** Adds older commits of the branch and its base to what `find` sees. */
  searchOlder(): Promise<void>;
  /** Adds all history of every branch, tag and pull request, and returns those refs. Only then is a commit absent. */
  searchEverywhere(formerTips: readonly string[]): Promise<ReadonlyMap<string, string>>;
  /** For each commit found so far, the first of these tips that reaches it. */
  sources(tips: readonly string[]): ReadonlyMap<string, string>;
  /** The newest commit that changed a path. A merge that only brought the change in is passed over. */
  lastChange(path: string, tip: string): Promise<string | undefined>;
}
