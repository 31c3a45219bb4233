import { History } from './history.js';
import { FULL_REACH, type Mirror } from './mirror.js';
import { type Change, type Commit, readBlobs, readChanges, readCommits, readTree, unique } from './objects.js';

/** Refs that show a commit was pushed. A pull request's test merge is GitHub's own commit, but its head is the author's. */
const WITNESSED_REF = /^refs\/(?:heads\/|tags\/|(?:pull|merge-requests)\/\d+\/)/;

/** What a run has learned of the remote so far. Every read is a batch, and is remembered. */
export class Survey {
  history = new History([]);
  /** Every ref of the remote, once a commit has had to be searched for. */
  refs?: ReadonlyMap<string, string>;
  readonly commits = new Map<string, Commit>();
  /** What each commit changed against its first parent. */
  readonly changes = new Map<string, Change[]>();
  private reach = 0;

  private constructor(
    readonly mirror: Mirror,
    private readonly tips: readonly string[],
    private formerTips: readonly string[],
  ) {}

  static async open(mirror: Mirror, tips: readonly string[], formerTips: readonly string[] = []): Promise<Survey> {
    const survey = new Survey(mirror, tips, formerTips);
    await survey.load();
    return survey;
  }

  /** Runs `ask` until its answer no longer depends on history that is not loaded. */
  async decide<T>(ask: () => T | Promise<T>): Promise<T> {
    for (;;) {
      const before = this.history;
      const wasUndecided = before.isUndecided;
      before.isUndecided = false;
      const answer = await ask();
      const isOpen = before.isUndecided;
      before.isUndecided = wasUndecided;
      if (this.history !== before) {
        if (isOpen || this.history.isUndecided) continue;
        return answer;
      }
      if (!isOpen || this.reach === FULL_REACH) return answer;
      this.reach++;
      await this.load();
    }
  }

  /** Loads all history of every branch, tag and pull request. Only then can a commit be called absent. */
  async searchEverywhere(formerTips: readonly string[] = []): Promise<void> {
    if (this.refs) return;
    const { tips } = await this.mirror.allRefs();
    this.refs = new Map([...tips].filter(([name]) => WITNESSED_REF.test(name)));
    this.formerTips = unique([...this.formerTips, ...formerTips]);
    this.reach = FULL_REACH;
    await this.load();
  }

  async loadCommits(shas: Iterable<string>): Promise<void> {
    const wanted = unique(shas).filter((sha) => !this.commits.has(sha));
    if (wanted.length > 0)
      for (const commit of await readCommits(this.mirror.git, wanted)) this.commits.set(commit.sha, commit);
  }

  async loadTrees(shas: readonly string[]): Promise<void> {
    await this.loadCommits(shas);
    await this.mirror.prefetch(shas.flatMap((sha) => this.commits.get(sha)?.tree ?? []));
  }

  async loadChanges(shas: Iterable<string>): Promise<void> {
    const wanted = unique(shas).filter((sha) => !this.changes.has(sha));
    if (wanted.length === 0) return;
    const pairs = await this.decide(() => wanted.map((sha) => [sha, this.history.parentsOf(sha)[0]] as const));
    await this.loadTrees(pairs.flat().filter((sha) => sha !== undefined));
    for (const [sha, changes] of await readChanges(this.mirror.git, pairs)) this.changes.set(sha, changes);
  }

  async files(sha: string, paths?: readonly string[]): Promise<Map<string, string>> {
    await this.loadTrees([sha]);
    return readTree(this.mirror.git, sha, paths);
  }

  async blobs(ids: readonly (string | undefined)[], limit: number): Promise<Map<string, Buffer>> {
    const wanted = unique(ids).filter((id): id is string => id !== undefined && /^[\da-f]+$/.test(id));
    await this.mirror.prefetch(wanted);
    return readBlobs(this.mirror.git, wanted, limit);
  }

  private async load(): Promise<void> {
    // A tag may point at something that is no commit, and GitHub replaces its test merges at any time.
    const refs = [...(this.refs ?? [])];
    const tipsOf = (areFirm: boolean): string[] =>
      refs.filter(([name]) => /^refs\/heads\/|\/head$/.test(name) === areFirm).map(([, sha]) => sha);
    this.history = await this.mirror.history(
      unique([...this.tips, ...tipsOf(true)]),
      unique([...tipsOf(false), ...this.formerTips]),
      this.reach,
    );
  }
}
