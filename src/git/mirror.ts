import { existsSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { unique } from '../collections.js';
import { CheckError } from '../errors.js';
import { CommitGraph } from '../repository/graph.js';
import { type Checkout, type CheckoutRemote, transportConfig } from './checkout.js';
import { presentCommits, readSizes } from './objects.js';
import { listRefs, overNetwork, unreachable } from './refs.js';
import { causeOf, Git, type GitConfig, type GitOptions, type GitOutput } from './run.js';
import { createScratch } from './scratch.js';

/** How much history to load: each step is tried only when the one before leaves a question open. */
const DEPTHS = [
  { fetched: 128, walked: 2000 },
  { fetched: 2048, walked: 20_000 },
  { fetched: 2 ** 31 - 1, walked: undefined },
] as const;
export const FULL_DEPTH = DEPTHS.length - 1;

const FETCH = [
  'fetch',
  '--progress',
  '--no-tags',
  '--no-write-fetch-head',
  '--recurse-submodules=no',
  '--no-auto-maintenance',
  '--stdin',
];
/** Only a fetch knows that the scratch repository is partial. So no read can download anything behind our back. */
const PARTIAL_CLONE: GitConfig = [
  ['remote.origin.promisor', 'true'],
  ['remote.origin.partialCloneFilter', 'blob:none'],
];
const NOT_SERVED =
  /not our ref|unadvertised object|no such remote ref|couldn't find remote ref|did not send all necessary|bad revision/;
const MAX_SINGLE_FETCHES = 40;

export interface MirrorOptions extends GitOptions {
  url: string;
  temporaryDirectory?: string;
  /** Lends its objects, so that only what it lacks is fetched. */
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
  private fetchedDepth = -1;
  private readonly loaded = new Set<string>();
  private fetching: Promise<unknown> = Promise.resolve();
  private isDisposed = false;

  constructor(private readonly options: MirrorOptions) {}

  static ofCheckout(checkout: Checkout, remote: CheckoutRemote, onFetch?: MirrorOptions['onFetch']): Mirror {
    const { log } = checkout.git;
    const mirror = new Mirror({ url: remote.url, config: transportConfig(checkout), checkout, onFetch, log });
    // A partial clone would download what it lacks into itself.
    if (checkout.config.some(([key]) => /^remote\..+\.promisor$|^extensions\.partialclone$/.test(key)))
      mirror.openScratch(checkout.head ?? '');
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

  async allRefs(): Promise<ReadonlyMap<string, string>> {
    const { checkout, url } = this.options;
    return (await (checkout ? listRefs(checkout.git, url) : listRefs(this.git, 'origin'))).tips;
  }

  /** The graph below some tips. `optional` ones are skipped if the remote no longer serves them. */
  async loadHistory(tips: readonly string[], optional: readonly string[], depth: number): Promise<LoadedHistory> {
    const wanted = unique([...tips, ...optional]);
    if (wanted.length === 0) return { graph: new CommitGraph([]), unserved: new Set() };
    const needsDepth = depth > Math.max(0, this.fetchedDepth) && this.shallowCommits().size > 0;
    const local = this.options.checkout && !needsDepth ? await this.walk(wanted, depth) : undefined;
    if (local) return { graph: local, unserved: new Set() };
    const unserved = new Set(await this.inTurn(() => this.fetchCommits(tips, optional, depth)));
    const served = wanted.filter((sha) => !unserved.has(sha));
    const graph = await this.walk(served, depth);
    if (!graph) throw new CheckError('The commits fetched from the remote could not be read; run again.');
    return { graph, unserved };
  }

  /** Makes blobs, or single trees, readable. */
  loadObjects(ids: readonly string[]): Promise<void> {
    return this.loadWholeTrees(ids);
  }

  /** Makes trees readable with every tree below them. */
  loadWholeTrees(ids: readonly string[]): Promise<void> {
    if (!this.scratch) return Promise.resolve();
    return this.inTurn(async () => {
      const wanted = unique(ids).filter((id) => !this.loaded.has(id));
      const lent = this.options.checkout ? await readSizes(this.git, wanted) : undefined;
      const lacking = wanted.filter((id) => !lent?.has(id));
      if (lacking.length > 0) {
        const output = await this.fetch(['--filter=blob:none'], lacking, [['fetch.negotiationAlgorithm', 'noop']]);
        if (output.code !== 0) throw unreachable(output);
      }
      for (const id of wanted) this.loaded.add(id);
    });
  }

  async dispose(): Promise<void> {
    this.isDisposed = true;
    await this.fetching;
    if (this.scratch) rmSync(this.scratch.directory, { recursive: true, force: true });
  }

  private async walk(tips: readonly string[], depth: number): Promise<CommitGraph | undefined> {
    const limit = DEPTHS[depth]?.walked;
    const output = await this.git.attempt(
      ['rev-list', '--parents', ...(limit ? [`--max-count=${limit}`] : []), '--stdin'],
      { input: tips },
    );
    if (output === undefined) return undefined;
    // What is still shallow after a full fetch is where the remote's own history ends.
    const shallow = this.fetchedDepth === FULL_DEPTH ? undefined : this.shallowCommits();
    return new CommitGraph(output.split('\n').filter(Boolean), shallow);
  }

  private shallowCommits(): Set<string> {
    const directory = this.scratch?.directory ?? this.options.checkout?.commonDirectory;
    const file = directory && join(directory, 'shallow');
    return new Set(file && existsSync(file) ? readFileSync(file, 'utf8').split('\n').filter(Boolean) : []);
  }

  /** Returns the optional tips that the remote would not give. */
  private async fetchCommits(tips: readonly string[], optional: readonly string[], depth: number): Promise<string[]> {
    const wanted = unique([...tips, ...optional]);
    this.openScratch(wanted[0] ?? '');
    // On top of a whole clone, a depth would only cut history that is already here.
    const isWhole = this.options.checkout !== undefined && this.shallowCommits().size === 0;
    const flags = ['--filter=tree:0', ...(isWhole ? [] : [`--depth=${DEPTHS[depth]?.fetched}`])];
    this.fetchedDepth = depth;
    if (depth === FULL_DEPTH && (await this.fetchAfresh(wanted))) return [];
    const all = await this.fetch(flags, wanted);
    if (all.code === 0) return [];
    if (optional.length === 0 || !NOT_SERVED.test(all.stderr)) throw failure(all);
    const required = await this.fetch(flags, tips);
    if (required.code !== 0) throw failure(required);
    for (const sha of (await this.absent(optional)).slice(-MAX_SINGLE_FETCHES).reverse()) {
      const one = await this.fetch(flags, [sha]);
      if (one.code !== 0 && !NOT_SERVED.test(one.stderr)) throw unreachable(one);
    }
    return this.absent(optional);
  }

  /**
   * A server takes ten times longer to deepen a shallow fetch than to send all commits anew. A checkout's boundary is
   * left alone, since it may have commits that the remote cannot complete.
   */
  private async fetchAfresh(tips: readonly string[]): Promise<boolean> {
    const boundary = join(this.git.directory, 'shallow');
    if (this.options.checkout || !existsSync(boundary)) return false;
    const before = readFileSync(boundary);
    rmSync(boundary);
    const output = await this.fetch(['--filter=tree:0', '--refetch', '--update-shallow'], tips);
    if (output.code === 0) return true;
    if (!NOT_SERVED.test(output.stderr)) throw unreachable(output);
    writeFileSync(boundary, before);
    return false;
  }

  private async absent(shas: readonly string[]): Promise<string[]> {
    const present = new Set(await presentCommits(this.git, shas));
    return shas.filter((sha) => !present.has(sha));
  }

  private fetch(flags: readonly string[], ids: readonly string[], config: GitConfig = []): Promise<GitOutput> {
    const work = overNetwork(this.git, [...FETCH, ...flags, 'origin'], {
      input: ids,
      config: [...PARTIAL_CLONE, ...config],
    });
    return this.options.onFetch?.(work) ?? work;
  }

  /** Two fetches at once would fight over the shallow boundary. */
  private inTurn<T>(work: () => Promise<T>): Promise<T> {
    const done = this.fetching.then(() => {
      if (this.isDisposed) throw new CheckError('The check ended before the remote answered.');
      return work();
    });
    this.fetching = done.catch(() => undefined);
    return done;
  }

  private openScratch(anySha: string): void {
    if (this.scratch) return;
    const { url, config = [], checkout, temporaryDirectory = tmpdir(), log, clock } = this.options;
    const directory = createScratch(temporaryDirectory, anySha.length === 64, checkout?.commonDirectory);
    this.scratch = new Git(directory, {
      config: [...config, ['remote.origin.url', url]],
      variables: { GIT_DIR: directory },
      log,
      clock,
    });
  }
}

function failure(output: GitOutput): CheckError {
  return NOT_SERVED.test(output.stderr)
    ? new CheckError(`The remote changed while it was being read (${causeOf(output)}); run again.`)
    : unreachable(output);
}
