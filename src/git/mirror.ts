import { copyFileSync, existsSync, mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { CheckError } from '../errors.js';
import { type Checkout, type CheckoutRemote, transportConfig } from './checkout.js';
import { History } from './history.js';
import { presentCommits, unique } from './objects.js';
import { listRefs, overNetwork, type RemoteRefs, unreachable } from './refs.js';
import { causeOf, Git, type GitConfig, type GitOutput } from './run.js';

/** How much history to look at: each step is tried only when the one before leaves a question open. */
const REACHES = [
  { depth: 128, commits: 2000 },
  { depth: 2048, commits: 20_000 },
  { depth: 2 ** 31 - 1, commits: undefined },
] as const;
export const FULL_REACH = REACHES.length - 1;

const FETCH = [
  'fetch',
  '--progress',
  '--no-tags',
  '--no-write-fetch-head',
  '--recurse-submodules=no',
  '--no-auto-maintenance',
  '--stdin',
];
const NOT_SERVED =
  /not our ref|unadvertised object|no such remote ref|couldn't find remote ref|did not send all necessary|bad revision/;
const MOST_SINGLE_FETCHES = 40;

export interface MirrorOptions {
  url: string;
  /** Credentials and other transport settings. */
  config: GitConfig;
  temporaryDirectory?: string;
  /** Lends its objects, so that only what it lacks is fetched. */
  checkout?: Checkout;
  onFetch?: <T>(work: Promise<T>) => Promise<T>;
}

/** The remote's objects, as far as a run needs them. What it fetches goes into a scratch repository, never into a checkout. */
export class Mirror {
  private scratch?: Git;
  private fetchedReach = -1;
  private readonly fetched = new Set<string>();

  constructor(private readonly options: MirrorOptions) {}

  static ofCheckout(checkout: Checkout, remote: CheckoutRemote, onFetch?: MirrorOptions['onFetch']): Mirror {
    return new Mirror({ url: remote.url, config: transportConfig(checkout), checkout, onFetch });
  }

  /** Where the objects can be read. */
  get git(): Git {
    const git = this.scratch ?? this.options.checkout?.git;
    if (!git) throw new Error('The mirror was read before anything was fetched.');
    return git;
  }

  /** Whether trees and blobs have to be fetched before they are read. */
  get isPartial(): boolean {
    return this.scratch !== undefined;
  }

  allRefs(): Promise<RemoteRefs> {
    return this.options.checkout ? listRefs(this.options.checkout.git, this.options.url) : listRefs(this.git, 'origin');
  }

  /** The graph below some tips. `optional` ones are skipped if the remote no longer serves them. */
  async history(tips: readonly string[], optional: readonly string[], reach: number): Promise<History> {
    const { checkout } = this.options;
    const wanted = unique([...tips, ...optional]);
    if (wanted.length === 0) return new History([]);
    const needsDepth = reach > Math.max(0, this.fetchedReach) && this.shallowCommits().size > 0;
    const local = checkout && !needsDepth ? await this.walk(wanted, reach) : undefined;
    if (local) return local;
    const served = await this.fetchCommits(tips, optional, reach);
    const history = await this.walk([...tips, ...served], reach);
    if (!history) throw new CheckError('The commits fetched from the remote could not be read; run again.');
    return history;
  }

  /** Fetches trees or blobs in one request. Left to itself, git would make one request for each. */
  async prefetch(ids: readonly string[]): Promise<void> {
    const wanted = unique(ids).filter((id) => /^[\da-f]+$/.test(id) && !this.fetched.has(id));
    if (!this.scratch || wanted.length === 0) return;
    const output = await this.fetch(['--filter=blob:none'], wanted, [['fetch.negotiationAlgorithm', 'noop']]);
    if (output.code !== 0) throw unreachable(output);
    for (const id of wanted) this.fetched.add(id);
  }

  dispose(): void {
    if (this.scratch) rmSync(this.scratch.directory, { recursive: true, force: true });
  }

  private async walk(tips: readonly string[], reach: number): Promise<History | undefined> {
    const limit = REACHES[reach]?.commits;
    const output = await this.git.attempt(
      ['rev-list', '--parents', ...(limit ? [`--max-count=${limit}`] : []), '--stdin'],
      { input: tips },
    );
    if (output === undefined) return undefined;
    // What is still shallow after a full fetch is where the remote's own history ends.
    return new History(
      output.split('\n').filter(Boolean),
      this.fetchedReach === FULL_REACH ? undefined : this.shallowCommits(),
    );
  }

  private shallowCommits(): Set<string> {
    const directory = this.scratch?.directory ?? this.options.checkout?.commonDirectory;
    const file = directory && join(directory, 'shallow');
    return new Set(file && existsSync(file) ? readFileSync(file, 'utf8').split('\n').filter(Boolean) : []);
  }

  /** Returns the optional tips that are now here. */
  private async fetchCommits(tips: readonly string[], optional: readonly string[], reach: number): Promise<string[]> {
    this.scratch ??= this.createScratch(tips[0] ?? optional[0] ?? '');
    // On top of a whole clone, a depth would only cut history that is already here.
    const isWhole = this.options.checkout !== undefined && this.shallowCommits().size === 0;
    const flags = ['--filter=tree:0', ...(isWhole ? [] : [`--depth=${REACHES[reach]?.depth}`])];
    this.fetchedReach = reach;
    if (reach === FULL_REACH && (await this.fetchAfresh(unique([...tips, ...optional])))) return [...optional];
    const all = await this.fetch(flags, unique([...tips, ...optional]));
    if (all.code === 0) return [...optional];
    if (optional.length === 0 || !NOT_SERVED.test(all.stderr)) throw failure(all);
    const required = await this.fetch(flags, tips);
    if (required.code !== 0) throw failure(required);
    for (const sha of (await this.absent(optional)).slice(-MOST_SINGLE_FETCHES).reverse()) {
      const one = await this.fetch(flags, [sha]);
      if (one.code !== 0 && !NOT_SERVED.test(one.stderr)) throw unreachable(one);
    }
    const absent = await this.absent(optional);
    return optional.filter((sha) => !absent.includes(sha));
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
    const work = overNetwork(this.git, [...FETCH, ...flags, 'origin'], { input: ids, config });
    return this.options.onFetch?.(work) ?? work;
  }

  private createScratch(anySha: string): Git {
    const { url, config, checkout, temporaryDirectory = tmpdir() } = this.options;
    const directory = mkdtempSync(join(temporaryDirectory, 'pushproof-'));
    const format = anySha.length === 64 ? '[extensions]\nobjectFormat = sha256\n' : '';
    mkdirSync(join(directory, 'objects/info'), { recursive: true });
    mkdirSync(join(directory, 'refs'));
    writeFileSync(join(directory, 'HEAD'), 'ref: refs/heads/none\n');
    writeFileSync(
      join(directory, 'config'),
      `[core]\nrepositoryFormatVersion = 1\nbare = true\nfsync = none\n${format}[remote "origin"]\npromisor = true\npartialCloneFilter = blob:none\n`,
    );
    if (checkout) {
      writeFileSync(join(directory, 'objects/info/alternates'), `${join(checkout.commonDirectory, 'objects')}\n`);
      const shallow = join(checkout.commonDirectory, 'shallow');
      if (existsSync(shallow)) copyFileSync(shallow, join(directory, 'shallow'));
    }
    return new Git(directory, [...config, ['remote.origin.url', url]], { GIT_DIR: directory });
  }
}

function failure(output: GitOutput): CheckError {
  return NOT_SERVED.test(output.stderr)
    ? new CheckError(`The remote changed while it was being read (${causeOf(output)}); run again.`)
    : unreachable(output);
}
