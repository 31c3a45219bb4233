import { filterAll } from '../collections.js';
import type { Commit, FileChange, Repository } from '../repository/repository.js';
import { contains, idOf, type Patch, restrictTo, sum } from './patches.js';

export interface Compared {
  commit?: Commit;
  changes: readonly FileChange[];
  isMerge: boolean;
  patch: Patch;
}

/** The commits that a departed one may have become, indexed so that a long rebase is not matched pair by pair. */
interface Pool {
  own: ReadonlySet<string>;
  /** By patch id, by subject and author date, by path and by resulting blob. */
  index: ReadonlyMap<string, readonly string[]>;
}

const NOT_COMPARED: Compared = { changes: [], isMerge: false, patch: new Map() };

export const nameKey = (commit: Commit | undefined): string => `name ${commit?.authoredAt} ${commit?.subject}`;

const patchKey = ({ changes, patch }: Compared): string => `patch ${changes.length} ${idOf(patch)}`;

/** Matches one commit by patch id, else by subject and author date, else as part of a squash. */
export class RewriteMatcher {
  constructor(
    private readonly repository: Repository,
    private readonly compared: ReadonlyMap<string, Compared>,
    /** The commits that each old tip has and the branch lacks, newest first. */
    private readonly gone: ReadonlyMap<string, readonly string[]>,
  ) {}

  pool(shas: readonly string[], own: ReadonlySet<string>): Pool {
    const index = new Map<string, string[]>();
    for (const sha of shas.filter((each) => this.compared.has(each))) {
      const each = this.get(sha);
      const contents = each.isMerge ? [] : each.changes.flatMap(({ path, after }) => [`path ${path}`, `blob ${after}`]);
      for (const key of [patchKey(each), nameKey(each.commit), ...contents]) {
        const known = index.get(key);
        if (known) known.push(sha);
        else index.set(key, [sha]);
      }
    }
    return { own, index };
  }

  async match(sha: string, pool: Pool): Promise<string | undefined> {
    const compared = this.get(sha);
    const samePatch = compared.patch.size > 0 ? await this.lookUp(sha, pool, [patchKey(compared)]) : [];
    const sameName = await this.lookUp(sha, pool, [nameKey(compared.commit)]);
    return (
      samePatch.find((other) => sameName.includes(other)) ??
      samePatch[0] ??
      sameName[0] ??
      (await this.squashOf(sha, pool)) ??
      (await this.renamedCopyOf(sha, pool))
    );
  }

  private async squashOf(sha: string, pool: Pool): Promise<string | undefined> {
    const { changes, isMerge, patch } = this.get(sha);
    const paths = new Set(changes.map(({ path }) => path));
    const touching = await this.touching(sha, pool, paths);
    const ownTouching = touching.filter((other) => pool.own.has(other));
    const whole = sum(ownTouching.map((other) => restrictTo(this.get(other).patch, paths)));
    const holderOf = (part: Patch): string | undefined =>
      touching.find((other) => contains(this.get(other).patch, part)) ??
      (contains(whole, part) ? ownTouching.at(-1) : undefined);
    const change: Patch = isMerge ? new Map() : patch;
    const direct = holderOf(change);
    if (direct) return direct;

    for (const commits of this.gone.values()) {
      if (!commits.includes(sha)) continue;
      const plain = commits.filter((other) => !this.get(other).isMerge);
      // Later commits may have overwritten its lines before the squash. What they left in its files stands for it.
      const later = await filterAll(
        plain.filter((other) => other !== sha && this.get(other).changes.some(({ path }) => paths.has(path))),
        (other) => this.repository.reaches(other, sha),
      );
      let net = change;
      for (const other of later.reverse()) {
        net = sum([net, restrictTo(this.get(other).patch, paths)]);
        const isOverwritten = [...change].some(([key, amount]) => (net.get(key) ?? 0) * amount <= 0);
        const holder = isOverwritten ? holderOf(net) : undefined;
        if (holder) return holder;
      }
      // An empty commit, a merge, or work that was undone leaves nothing to find. It went where its neighbours went.
      const neighbours =
        net.size === 0 ? new Set(plain.flatMap((other) => this.get(other).changes).map(({ path }) => path)) : [];
      const holder = (await this.touching(sha, pool, neighbours)).find((other) => pool.own.has(other));
      if (holder) return holder;
    }
    return undefined;
  }

  /** Finds a commit with all the same blobs under other names, as after a squash over a rename. */
  private async renamedCopyOf(sha: string, pool: Pool): Promise<string | undefined> {
    const keys = this.get(sha).changes.flatMap(({ after }) => (after ? [`blob ${after}`] : []));
    const holders = await this.lookUp(sha, pool, keys.slice(0, 1));
    return holders.find((other) => keys.every((key) => pool.index.get(key)?.includes(other)));
  }

  private touching(sha: string, pool: Pool, paths: Iterable<string>): Promise<string[]> {
    const keys = [...paths].map((path) => `path ${path}`);
    return this.lookUp(sha, pool, keys);
  }

  /** The pool's commits under these keys, except the ancestors of `sha`, which cannot be its rewrite. */
  private lookUp(sha: string, { index }: Pool, keys: readonly string[]): Promise<string[]> {
    const found = new Set(keys.flatMap((key) => index.get(key) ?? []));
    return filterAll([...found], async (other) => !(await this.repository.reaches(sha, other)));
  }

  private get(sha: string): Compared {
    return this.compared.get(sha) ?? NOT_COMPARED;
  }
}
