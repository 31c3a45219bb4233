import type { History } from '../git/history.js';
import type { Change, Commit } from '../git/objects.js';
import type { Author } from '../report/authors/identify.js';
import type { Citation, Claim, Dirty, Log, Proof, RemoteUrl, Report, Surface } from '../report/types.js';
import type { Timeline } from './timeline.js';

export interface Source {
  kind: Surface;
  id?: number;
  path?: string;
  url?: string;
}

/** When a report was written. A post's time is a range where its revisions are not to be had. */
export type Moment =
  { kind: 'posted'; from: number; to: number } | { kind: 'committed'; commit: string } | { kind: 'now' };

/** A report with where and when it was written. */
export interface Submission {
  source: Source;
  report: Report;
  moment: Moment;
  author?: Author;
  agent?: string;
  /** When its `Replaces:` lines were written. */
  replacesAt?: number;
  /** The whole text of a handoff file, which `report` may be only a part of. */
  handoff?: Report;
}

/** What only GitHub knows. Each is asked only when a report makes it matter. */
export interface Forge {
  failedChecks(shas: readonly string[]): Promise<Map<string, string[]>>;
  /** Those of these pull requests that were merged, with their merge commits. */
  mergeCommits(numbers: readonly number[]): Promise<Map<number, string | undefined>>;
  baseTimeline(since: number): Promise<Timeline | undefined>;
}

/** The branch that reports are checked against. */
export interface Target {
  branch: string;
  remoteName: string;
  /** Absent where the remote has no such branch. */
  head?: string;
  base?: { name: string; sha: string };
  /** This repository and the head repository, as `owner/name` in lower case. */
  slugs: readonly string[];
  /** Absent for a checkout, and where GitHub has no push history. */
  timeline?: Timeline;
  /** Tips that a force push replaced, oldest first. */
  formerTips: readonly string[];
  /** When each post of the thread appeared. */
  postTimes?: ReadonlyMap<number, number>;
  isHandoffPath(path: string): boolean;
  forge?: Forge;
  local?: {
    /** The full hashes of those of these abbreviations that are commits in the checkout. */
    find(digits: readonly string[]): Promise<Map<string, string>>;
    trackedTips(): Promise<string[]>;
  };
}

/** Where a cited commit is. `unserved` was on the branch, but the remote no longer hands it out. */
export type Location =
  | { state: 'on-branch' | 'dropped' | 'local-only'; sha: string }
  | { state: 'rewritten'; sha?: string; now: string }
  | { state: 'elsewhere'; sha: string; ref: string }
  | { state: 'ambiguous'; sha?: undefined; candidates: readonly string[] }
  | { state: 'unknown' | 'unserved'; sha?: undefined };

export interface BackedClaim {
  claim: Claim;
  commits: readonly Citation[];
  /** `report`: it rests only on a commit stated for the whole. */
  backing: 'own' | 'report' | 'none';
}

/** What the pasted output comes to, once earlier snapshots are set aside. */
export interface Testimony {
  tip?: Citation;
  logs: readonly Log[];
  /** The newest commit of each of those logs. */
  logTips: readonly Citation[];
  /** The proof that has the last word on the branch. */
  proof?: Proof;
  otherBranch?: { name: string; line: number; how: 'taken on' | 'pushed to' | 'compared with' };
  /** Commits that it shows as existing now. */
  commits: ReadonlySet<Citation>;
  dirty: readonly Dirty[];
  urls: readonly RemoteUrl[];
}

export interface Timing {
  /** The branch's tip when the report was written. */
  tipThen?: string;
  /** When that tip was pushed. */
  tipPushedAt?: number;
  writtenAt?: number;
  /** False where push history that would settle it is missing. */
  isCertain: boolean;
  /** The commits that the evidence had not seen, and those among them that only bring in the base. */
  stale?: { lacking: readonly string[]; fromBase: ReadonlySet<string> };
  /** A commit that reached the branch only after the report was written. */
  late?: { sha: string; pushedAt: number };
}

/** What the remote holds, for every report of a run. */
export interface Facts extends Omit<Target, 'forge' | 'local'> {
  history: History;
  /** The commits that the branch has and its base lacks, newest first. */
  own: readonly string[];
  commits: ReadonlyMap<string, Commit>;
  changes: ReadonlyMap<string, readonly Change[]>;
  /** The paths of a commit's tree. */
  files: ReadonlyMap<string, readonly string[]>;
  mappedAuthors: ReadonlyMap<string, { author: string; email: string }>;
  failedChecks: ReadonlyMap<string, readonly string[]>;
}

/** One report with everything that a rule may need to judge it. */
export interface Case extends Submission {
  facts: Facts;
  /** Only real citations are here; a look-alike that did not resolve is not. */
  locations: ReadonlyMap<Citation, Location>;
  claims: readonly BackedClaim[];
  testimony: Testimony;
  timing: Timing;
  /** The base's tip when the report was written. */
  baseThen?: string;
  /** The branch's own commits at that time. They are looked up only where today's lack a path that it names. */
  ownThen: readonly string[];
}

/** The commit that stands for a citation on the branch today. */
export function onBranch(location: Location | undefined): string | undefined {
  if (location?.state === 'rewritten') return location.now;
  return location?.state === 'on-branch' ? location.sha : undefined;
}

/** A case before the facts are gathered. */
export type Draft = Omit<Case, 'facts'>;
