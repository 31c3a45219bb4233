import { tmpdir } from 'node:os';
import DataLoader from 'dataloader';
import { once, unique } from '../collections.js';
import { CheckError } from '../errors.js';
import { CommitGraph } from '../repository/graph.js';
import type { LiveBranch } from './branch.js';
import { type Checkout, transportConfig } from './checkout.js';
import { fetchCommits, fetchObjects, type Upstream } from './fetch.js';
import { listRefs } from './refs.js';
import { Git, type GitOptions } from './run.js';
import { createScratch, shallowCommits } from './scratch.js';

/** How much history to load: each step is tried only when the one before leaves a question open. */
const DEPTHS = [
  { fetched: 128, walked: 2000 },
  { fetched: 2048, walked: 20_000 },
  { fetched: 2 ** 31 - 1, walked: undefined },
] as const;
export const FULL_DEPTH = DEPTHS.length - 1;

export interface MirrorOptions extends GitOptions {
  url: string;
  upstream?: Upstream;
  temporaryDirectory?: string;
  /** A checkout to borrow objects from, so that only what it lacks is fetched. */
  checkout?: Checkout;
  onFetch?: <T>(work: Promise<T>) => Promise<T>;
}

export interface LoadedHistory {
  graph: CommitGraph;
  /** The optional tips that the remote no longer serves. */
  unserved: ReadonlySet<string>;
}

/** The remote's objects, as far as a run needs them. What it fetches goes into a scratch repository, never into a checkout. */
export class Mirror {
  private scratch?: Git;
  private readonly removals: (() => void)[] = [];
  private fetchedDepth = -1;
  private readonly fetchedTips = new Set<string>();
  private readonly unserved = new Set<string>();
  private fetching: Promise<unknown> = Promise.resolve();
  private isDisposed = false;
  private readonly objects = new DataLoader<string, undefined>(async (ids) => {
    await this.enqueue(() => this.shown(fetchObjects(this.git, ids, this.options.upstream)));
    return ids.map(() => undefined);
  });

  constructor(private readonly options: MirrorOptions) {}

  static ofCheckout(
    checkout: Checkout,
    { remote, source, base }: LiveBranch,
    onFetch?: MirrorOptions['onFetch'],
  ): Mirror {
    const { url } = remote;
    const upstream = base && source.url !== url ? { url: source.url, tip: base.sha } : undefined;
    const { log } = checkout.git;
    const mirror = new Mirror({ url, upstream, config: transportConfig(checkout), checkout, onFetch, log });
    // A partial clone would download what it lacks into itself.
    if (checkout.config.some(([key]) => /^remote\..+\.promisor$|^extensions\.partialclone$/.test(key)))
      mirror.scratch = mirror.newScratch(checkout.head ?? '');
    return mirror;
  }

  /** Where the objects can be read. */
  get git(): Git {
    const git = this.scratch ?? this.options.checkout?.git;
    if (!git) throw new Error('The mirror was read before anything was fetched.');
    return git;
  }

  /** Whether trees and blobs have to be loaded before they are read. */
  get isPartial(): boolean {
    return this.scratch !== undefined;
  }

  readonly allRefs = once(async (): Promise<ReadonlyMap<string, string>> => {
    const { checkout, url } = this.options;
    return (await (checkout ? listRefs(checkout.git, url) : listRefs(this.git, 'origin'))).tips;
  });

  /** The graph below some tips. `optional` ones are skipped if the remote no longer serves them. */
  async loadHistory(tips: readonly string[], optional: readonly string[], depth: number): Promise<LoadedHistory> {
    const { unserved } = this;
    const wanted = unique([...tips, ...optional]);
    if (wanted.length === 0) return { graph: new CommitGraph([]), unserved };
    const needsDepth = depth > Math.max(0, this.fetchedDepth) && this.boundary().size > 0;
    const local = this.options.checkout && !needsDepth ? await this.walk(wanted, depth) : undefined;
    if (local) return { graph: local, unserved };

    await this.enqueue(() => this.fetchCommits(tips, optional, depth));
    const graph = await this.walk(
      wanted.filter((sha) => !unserved.has(sha)),
      depth,
    );
    if (!graph) throw new CheckError('The commits fetched from the remote could not be read; run again.');
    return { graph, unserved };
  }

  /** Makes blobs readable, and trees with every tree below them. */
  async loadObjects(ids: readonly string[]): Promise<void> {
    if (this.scratch) await Promise.all(ids.map((id) => this.objects.load(id)));
  }

  async dispose(): Promise<void> {
    this.isDisposed = true;
    await this.fetching;
    for (const remove of this.removals) remove();
  }

  private async walk(tips: readonly string[], depth: number): Promise<CommitGraph | undefined> {
    const limit = DEPTHS[depth]?.walked;
    const output = await this.git.attempt(
      ['rev-list', '--parents', ...(limit ? [`--max-count=${limit}`] : []), '--stdin'],
      { input: tips },
    );
    if (output === undefined) return undefined;
    // What is still shallow after a full fetch is where the remote's own history ends.
    const shallow = this.fetchedDepth === FULL_DEPTH ? undefined : this.boundary();
    return new CommitGraph(output.split('\n').filter(Boolean), shallow);
  }

  private boundary(): Set<string> {
    const directory = this.scratch?.directory ?? this.options.checkout?.commonDirectory;
    return directory ? shallowCommits(directory) : new Set();
  }

  private async fetchCommits(tips: readonly string[], optional: readonly string[], depth: number): Promise<void> {
    const { fetchedTips, unserved } = this;
    const open = optional.filter((sha) => !unserved.has(sha));
    if (depth <= this.fetchedDepth && [...tips, ...open].every((sha) => fetchedTips.has(sha))) return;
    const anySha = tips[0] ?? open[0] ?? '';
    this.scratch ??= this.newScratch(anySha);
    const reached = Math.max(depth, this.fetchedDepth);
    // The shallow boundary is that of the last fetch, so each takes in the tips of those before.
    const further = unique([...fetchedTips, ...open]);
    const isWhole = (this.options.checkout !== undefined || this.fetchedDepth >= 0) && this.boundary().size === 0;
    // A remote sends all commits ten times as fast as all but the newest, so the last step starts with no boundary.
    const isAfresh = depth === FULL_DEPTH && this.fetchedDepth < depth && this.boundary().size > 0;
    const git = isAfresh ? this.newScratch(anySha, false) : this.git;
    const request = { tips, optional: further, depth: isWhole ? undefined : DEPTHS[reached]?.fetched, isAfresh };
    const refused = await this.shown(fetchCommits(git, request, this.options.upstream));
    this.scratch = git;
    this.fetchedDepth = reached;
    for (const sha of refused) unserved.add(sha);
    for (const sha of [...tips, ...further]) if (!unserved.has(sha)) fetchedTips.add(sha);
  }

  private shown<T>(work: Promise<T>): Promise<T> {
    return this.options.onFetch?.(work) ?? work;
  }

  /** Runs fetches one at a time, since each rewrites the shallow boundary. */
  private enqueue<T>(work: () => Promise<T>): Promise<T> {
    const done = this.fetching.then(() => {
      if (this.isDisposed) throw new CheckError('The check ended before the remote answered.');
      return work();
    });
    this.fetching = done.catch(() => undefined);
    return done;
  }

  /** Creates a scratch repository that borrows the objects already here. */
  private newScratch(anySha: string, keepsBoundary = true): Git {
    const { url, config = [], checkout, temporaryDirectory = tmpdir(), log, clock } = this.options;
    const objectSource = this.scratch?.directory ?? checkout?.commonDirectory;
    const { directory, remove } = createScratch(temporaryDirectory, anySha.length === 64, objectSource, keepsBoundary);
    this.removals.push(remove);
    return new Git(directory, {
      config: [...config, ['remote.origin.url', url]],
      variables: { ...this.options.variables, GIT_DIR: directory },
      hasNewToken: this.options.hasNewToken,
      log,
      clock,
    });
  }
}
