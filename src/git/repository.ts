import { posix } from 'node:path';
import DataLoader from 'dataloader';
import { defined, memoised, unique } from '../collections.js';
import { CheckError } from '../errors.js';
import type { CommitGraph } from '../repository/graph.js';
import type { Commit, FileChange, Identity, SearchableRepository } from '../repository/repository.js';
import { ContentReader } from './contents.js';
import { FULL_DEPTH, type LoadedHistory, type Mirror } from './mirror.js';
import { readCommits, readLastChange, readMappedAuthors, readTree, readTreeDiffs, type TreePair } from './objects.js';

/** Refs that show a commit was pushed. A pull request's test merge is GitHub's own commit, but its head is the author's. */
const WITNESSED_REF = /^refs\/(?:heads\/|tags\/|(?:pull|merge-requests)\/\d+\/)/;
/** A tag may point at something that is no commit, and GitHub replaces its test merges at any time. */
const STABLE_REF = /^refs\/heads\/|\/head$/;
const MAX_SEARCHED_FOR_PATH = 2000;

/** A repository read through git. It starts shallow, deepens when an answer depends on it, and reads objects in batches. */
export class GitRepository implements SearchableRepository {
  private depth = 0;
  private loading: Promise<unknown> = Promise.resolve();

  private readonly commits = new DataLoader<string, Commit | undefined>(async (shas) => {
    const served = shas.filter((sha) => this.history.graph.has(sha));
    const found = new Map((await readCommits(this.mirror.git, served)).map((commit) => [commit.sha, commit]));
    return shas.map((sha) => found.get(sha));
  });
  private readonly diffs = new DataLoader<TreePair, FileChange[], string>(
    async (pairs) => {
      await this.mirror.loadObjects(defined(pairs.flat()));
      return readTreeDiffs(this.mirror.git, pairs);
    },
    { cacheKeyFn: String },
  );
  private readonly contents: ContentReader;
  private readonly authorsAt = memoised(
    (tip: string) =>
      new DataLoader<string, Identity | undefined>(async (shas) => {
        const tree = await this.treeOf(tip);
        await this.mirror.loadObjects([tree]);
        const mailmap = (await readTree(this.mirror.git, tree, ['.mailmap'])).files.get('.mailmap');
        await this.mirror.loadObjects(defined([mailmap]));
        const authors = mailmap ? await readMappedAuthors(this.mirror.git, shas, mailmap) : undefined;
        return shas.map((sha) => authors?.get(sha));
      }),
  );

  private constructor(
    private readonly mirror: Mirror,
    private tips: readonly string[],
    private optionalTips: readonly string[],
    private history: LoadedHistory,
  ) {
    this.contents = new ContentReader(mirror);
  }

  /** `formerTips` are left out where the remote no longer serves them. */
  static async open(
    mirror: Mirror,
    tips: readonly string[],
    formerTips: readonly string[] = [],
  ): Promise<GitRepository> {
    return new GitRepository(mirror, tips, formerTips, await mirror.loadHistory(tips, formerTips, 0));
  }

  parents(sha: string): Promise<string[]> {
    return this.isServed(sha) ? this.ask((graph) => graph.parents(sha)) : Promise.resolve([]);
  }

  async reaches(tip: string, sha: string): Promise<boolean> {
    return this.isServed(tip) && this.isServed(sha) && this.ask((graph) => graph.reaches(tip, sha));
  }

  async between(exclude: readonly string[], tip: string): Promise<string[]> {
    const served = exclude.filter((sha) => this.isServed(sha));
    return this.isServed(tip) ? this.ask((graph) => graph.between(served, tip)) : [];
  }

  async mergeBase(base: string, tip: string): Promise<string | undefined> {
    return (await this.ask((graph) => graph.forkPoints(base, tip)))[0];
  }

  async commit(sha: string): Promise<Commit | undefined> {
    if (!this.isServed(sha)) return undefined;
    await this.ask((graph) => graph.has(sha) || (graph.isComplete ? false : undefined));
    return this.commits.load(sha);
  }

  mappedAuthor(sha: string, tip: string): Promise<Identity | undefined> {
    return this.authorsAt(tip).load(sha);
  }

  async changes(sha: string, from?: string): Promise<FileChange[]> {
    const start = from ?? (await this.parents(sha))[0];
    return this.diffs.load(await Promise.all([start && this.treeOf(start), this.treeOf(sha)]));
  }

  private readonly listing = memoised(async (sha: string) => {
    const tree = await this.treeOf(sha);
    await this.mirror.loadObjects([tree]);
    return readTree(this.mirror.git, tree);
  });

  async files(sha: string): Promise<ReadonlyMap<string, string>> {
    return (await this.listing(sha)).files;
  }

  async linkTarget(sha: string, path: string): Promise<string | undefined> {
    const { files, links } = await this.listing(sha);
    const bytes = links.has(path) ? await this.content(files.get(path) ?? '') : undefined;
    return bytes && posix.join(posix.dirname(path), new TextDecoder().decode(bytes));
  }

  content(id: string): Promise<Uint8Array | undefined> {
    return this.contents.read(id);
  }

  preload(ids: readonly string[]): Promise<void> {
    return this.mirror.loadObjects(ids);
  }

  find(digits: string): string[] {
    return this.history.graph.find(digits);
  }

  addFormerTips(tips: readonly string[]): Promise<void> {
    return this.enqueue(async () => {
      const lacking = tips.filter((sha) => !this.history.graph.has(sha) && this.isServed(sha));
      this.optionalTips = unique([...this.optionalTips, ...tips]);
      if (lacking.length > 0) await this.load(this.depth);
    });
  }

  searchOlder(): Promise<void> {
    return this.deepen(1);
  }

  async searchEverywhere(formerTips: readonly string[]): Promise<ReadonlyMap<string, string>> {
    const refs = [...(await this.mirror.allRefs())].filter(([name]) => WITNESSED_REF.test(name));
    const tipsOf = (areStable: boolean): string[] =>
      refs.filter(([name]) => STABLE_REF.test(name) === areStable).map(([, sha]) => sha);
    await this.enqueue(() => {
      this.tips = unique([...this.tips, ...tipsOf(true)]);
      this.optionalTips = unique([...tipsOf(false), ...this.optionalTips, ...formerTips]);
      return this.load(FULL_DEPTH);
    });
    return new Map(refs);
  }

  sources(tips: readonly string[]): ReadonlyMap<string, string> {
    return this.history.graph.sources(tips);
  }

  async lastChange(path: string, tip: string): Promise<string | undefined> {
    for (;;) {
      const { history, depth } = this;
      if (this.mirror.isPartial) {
        const recent = [...history.graph.sources([tip]).keys()].slice(0, MAX_SEARCHED_FOR_PATH);
        await this.mirror.loadObjects(await Promise.all(recent.map((sha) => this.treeOf(sha))));
      }
      const sha = await readLastChange(this.mirror.git, path, tip);
      // A shallow boundary looks like the commit that added everything.
      if (!sha || history.graph.parents(sha) || depth === FULL_DEPTH) return sha;
      await this.deepen(depth + 1);
    }
  }

  private isServed(sha: string): boolean {
    return !this.history.unserved.has(sha);
  }

  private async treeOf(sha: string): Promise<string> {
    const commit = await this.commit(sha);
    if (!commit) throw new CheckError(`The remote did not serve commit ${sha.slice(0, 7)}; run again.`);
    return commit.tree;
  }

  /** Asks again with more history for as long as the graph cannot tell. */
  private async ask<T>(question: (graph: CommitGraph) => T | undefined): Promise<T> {
    for (;;) {
      const { history, depth } = this;
      const answer = question(history.graph);
      if (answer !== undefined) return answer;
      if (depth === FULL_DEPTH) throw new CheckError("The remote's history could not be read to its end; run again.");
      await this.deepen(depth + 1);
    }
  }

  private deepen(depth: number): Promise<void> {
    return this.enqueue(async () => {
      if (this.depth < depth && !this.history.graph.isComplete) await this.load(depth);
    });
  }

  private async load(depth: number): Promise<void> {
    this.history = await this.mirror.loadHistory(this.tips, this.optionalTips, depth);
    this.depth = depth;
  }

  /** Runs loads one at a time, so that many open questions cause one fetch. */
  private enqueue(work: () => Promise<void>): Promise<void> {
    const done = this.loading.then(work);
    this.loading = done;
    return done;
  }
}
