import type { Agent } from '../report/authors/agents.js';
import type { Author } from '../report/authors/identify.js';
import type { Ask } from '../report/labels.js';
import type { ParsedRequest } from '../report/request.js';
import type { Citation, Claim, Dirty, Log, Proof, RemoteUrl, Report, Surface } from '../report/types.js';
import type { Repository } from '../repository/repository.js';
import type { Prose } from '../text/prose.js';
import type { Timeline } from './timeline.js';

export interface Source {
  kind: Surface;
  id?: number;
  path?: string;
  url?: string;
}

/** When a report was written. A post's time is a range where its revisions are not available. */
export type Written =
  { kind: 'posted'; from: number; to: number } | { kind: 'committed'; commit: string } | { kind: 'now' };

/** A post that asks for something. */
export interface Request {
  ask: Exclude<Ask, 'nothing'>;
  /** It may be only a remark. */
  isImplied?: boolean;
  /** Since when new work has been awaited. */
  at: number;
  isReviewComment: boolean;
  /** The file that its thread is on. */
  path?: string;
  names: readonly string[];
  text: Prose;
}

/** A request that a report says is dealt with, or a criterion of an issue that it closes. */
export interface AddressedRequest extends ParsedRequest {
  url?: string;
  /** The report that says so. */
  by: Source;
  /** That report answers no other request. */
  isOnlyOne?: boolean;
  /** When a reviewer asked, and on which file. */
  at?: number;
  path?: string;
}

/** A parsed report with where and when it was written. */
export interface Submission {
  source: Source;
  parsed: Report;
  written: Written;
  author?: Author;
  agent?: string;
  /** What it answers. */
  request?: Request;
  /** When its author last reported before it. */
  previousAt?: number;
  /** It is checked, but needs no pasted proof: it may be a person's, or only an answer. */
  needsNoProof?: boolean;
  /** For each claim that an edit added to a description, when a change was last asked for before that edit. */
  askedAt?: ReadonlyMap<Claim, number>;
  /** When an edit last gave it something that the revision before lacked. */
  changedAt?: number;
  /** When its `Replaces:` lines were written. */
  replacesAt?: number;
  /** The whole text of a handoff file, which `parsed` may be only a part of. */
  handoff?: Report;
}

/** What the config asks of one report's author. */
export interface Policy {
  isProofSupplied: boolean;
  hashPerClaim: boolean;
  agents: readonly Agent[];
}

/** The newest run of a check on a commit. */
export interface Check {
  name: string;
  workflow?: string;
  state: 'passed' | 'failed' | 'cancelled' | 'running' | 'skipped';
  endedAt?: number;
}

/** A file and line in a commit. A deleted file has no line. */
export interface SourceLocation {
  sha: string;
  path: string;
  line?: number;
  /** The commit `sha` took it out, so it is not in the file there. */
  isRemoved?: boolean;
}

/** What a rule may ask about the pull request. Questions asked together are answered in one request. */
export interface PullFacts {
  postedAt(postId: number): number | undefined;
  linkTo(place: SourceLocation): string;
  /** Without the gate's own. Absent where the token may not read checks. */
  checks(sha: string): Promise<Check[] | undefined>;
  /** The base's tip at a past time, where there is push history. */
  baseAt(time: number): Promise<string | undefined>;
  /** Absent unless that pull request was merged. */
  merge(number: number): Promise<{ sha?: string } | undefined>;
}

/** What only a checkout knows. */
export interface CheckoutFacts {
  /** The full hashes of those of these abbreviations that are commits in the checkout. */
  find(digits: readonly string[]): Promise<Map<string, string>>;
  trackedTips(): Promise<string[]>;
}

/** The branch that reports are checked against. */
export interface Target {
  branch: string;
  remoteName: string;
  /** No command is suggested that would push to it. */
  isDefaultBranch: boolean;
  /** Absent where the remote has no such branch. */
  head?: string;
  base?: { name: string; sha: string };
  /** This repository and the head repository, as `owner/name` in lower case. */
  slugs: readonly string[];
  /** Absent for a checkout, and where the forge has no push history. */
  timeline?: Timeline;
  /** Tips that a force push replaced, oldest first. */
  formerTips: readonly string[];
  isHandoffPath(path: string): boolean;
  pull?: PullFacts;
  checkout?: CheckoutFacts;
}

/** Everything outside the report that a rule may consult. */
export interface Context {
  target: Target;
  repository: Repository;
}

/** Where a cited commit is. `unserved` was on the branch, but the remote no longer hands it out. */
export type Location =
  | { state: 'on-branch' | 'dropped' | 'local-only'; sha: string }
  | { state: 'rewritten'; sha?: string; now: string }
  | { state: 'elsewhere'; sha: string; ref: string; allRefs: ReadonlyMap<string, string> }
  | { state: 'ambiguous'; sha?: undefined; candidates: readonly string[] }
  | { state: 'unknown' | 'unserved'; sha?: undefined };

export type Locations = ReadonlyMap<Citation, Location>;

export interface BackedClaim {
  claim: Claim;
  commits: readonly Citation[];
  /** `report`: it rests only on a commit stated for the whole. */
  backing: 'own' | 'report' | 'none';
}

/** What the pasted output shows, once earlier snapshots are set aside. */
export interface CurrentEvidence {
  tip?: Citation;
  logs: readonly Log[];
  /** The newest commit of each of those logs. */
  logTips: readonly Citation[];
  /** The proof that decides whether the remote matches. */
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
  /** The commits that the evidence had not seen. */
  unseen?: readonly string[];
  /** A commit that reached the branch only after the report was written. */
  late?: { sha: string; pushedAt: number };
}

/** A report whose citations and time are resolved: what a rule judges. */
export interface ResolvedReport extends Submission, Context {
  /** Only real citations are here; a look-alike that did not resolve is not. */
  locations: Locations;
  claims: readonly BackedClaim[];
  evidence: CurrentEvidence;
  timing: Timing;
  policy: Policy;
}

/** The commit that stands for a citation on the branch today. */
export function onBranch(location: Location | undefined): string | undefined {
  if (location?.state === 'rewritten') return location.now;
  return location?.state === 'on-branch' ? location.sha : undefined;
}
