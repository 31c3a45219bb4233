import type { Change } from '../git/objects.js';
import type { Survey } from '../git/survey.js';
import { contains, idOf, type Patch, restrictTo, sum } from './patches.js';

/** The commits that a departed one may have become, indexed so that a long rebase is not matched pair by pair. */
interface Pool {
  own: ReadonlySet<string>;
  /** By patch id, by subject and author date, by path and by resulting blob. */
  index: ReadonlyMap<string, readonly string[]>;
}

/** Matches one commit by patch id, else by subject and author date, else as part of a squash. */
export class Matcher {
  constructor(
    private readonly survey: Survey,
    private readonly patches: ReadonlyMap<string, Patch>,
    /** The commits that each old tip has and the branch lacks, newest first. */
    private readonly gone: ReadonlyMap<string, readonly string[]>,
  ) {}

  pool(shas: readonly string[], own: ReadonlySet<string>): Pool {
    const index = new Map<string, string[]>();
    for (const sha of shas) {
      const contents = this.isMerge(sha)
        ? []
        : this.changesOf(sha).flatMap(({ path, after }) => [`path ${path}`, `blob ${after}`]);
      for (const key of [this.patchKey(sha), this.nameKey(sha), ...contents]) {
        const known = index.get(key);
        if (known) known.push(sha);
        else index.set(key, [sha]);
      }
    }
    return { own, index };
  }

  match(sha: string, pool: Pool): string | undefined {
    const samePatch = this.patchOf(sha).size > 0 ? this.lookUp(sha, pool, [this.patchKey(sha)]) : [];
    const sameName = this.lookUp(sha, pool, [this.nameKey(sha)]);
    return (
      samePatch.find((other) => sameName.includes(other)) ??
      samePatch[0] ??
      sameName[0] ??
      this.squashOf(sha, pool) ??
      this.renamedCopyOf(sha, pool)
    );
  }

  private squashOf(sha: string, pool: Pool): string | undefined {
    const paths = new Set(this.changesOf(sha).map(({ path }) => path));
    const touching = this.touching(sha, pool, paths);
    const ownTouching = touching.filter((other) => pool.own.has(other));
    const whole = sum(ownTouching.map((other) => restrictTo(this.patchOf(other), paths)));
    const holderOf = (patch: Patch): string | undefined =>
      touching.find((other) => contains(this.patchOf(other), patch)) ??
      (contains(whole, patch) ? ownTouching.at(-1) : undefined);
    const change: Patch = this.isMerge(sha) ? new Map() : this.patchOf(sha);
    const direct = holderOf(change);
    if (direct) return direct;

    for (const commits of this.gone.values()) {
      if (!commits.includes(sha)) continue;
      const plain = commits.filter((other) => !this.isMerge(other));
      // Later commits may have overwritten its lines before the squash. What they left in its files stands for it.
      const later = plain.filter(
        (other) =>
          other !== sha &&
          this.changesOf(other).some(({ path }) => paths.has(path)) &&
          this.survey.history.reaches(other, sha),
      );
      let net = change;
      for (const other of later.reverse()) {
        net = sum([net, restrictTo(this.patchOf(other), paths)]);
        const isOverwritten = [...change].some(([key, amount]) => (net.get(key) ?? 0) * amount <= 0);
        const holder = isOverwritten ? holderOf(net) : undefined;
        if (holder) return holder;
      }
      // An empty commit, a merge, or work that was undone leaves nothing to find. It went where its neighbours went.
      const neighbours =
        net.size === 0 ? new Set(plain.flatMap((other) => this.changesOf(other)).map(({ path }) => path)) : [];
      const holder = this.touching(sha, pool, neighbours).find((other) => pool.own.has(other));
      if (holder) return holder;
    }
    return undefined;
  }

  /** A squash over a rename leaves each file's content intact under another name. */
  private renamedCopyOf(sha: string, pool: Pool): string | undefined {
    const blobs = this.changesOf(sha).flatMap(({ after }) => after ?? []);
    const holders = this.lookUp(
      sha,
      pool,
      blobs.slice(0, 1).map((blob) => `blob ${blob}`),
    );
    return holders.find((other) => blobs.every((blob) => pool.index.get(`blob ${blob}`)?.includes(other)));
  }

  private touching(sha: string, pool: Pool, paths: Iterable<string>): string[] {
    return this.lookUp(
      sha,
      pool,
      [...paths].map((path) => `path ${path}`),
    );
  }

  /** A commit never becomes its own ancestor. */
  private lookUp(sha: string, { index }: Pool, keys: readonly string[]): string[] {
    const found = new Set(keys.flatMap((key) => index.get(key) ?? []));
    return [...found].filter((other) => !this.survey.history.knowsToReach(sha, other));
  }

  private patchKey(sha: string): string {
    return `patch ${this.changesOf(sha).length} ${idOf(this.patchOf(sha))}`;
  }

  private nameKey(sha: string): string {
    const commit = this.survey.commits.get(sha);
    return `name ${commit?.authoredAt} ${commit?.subject}`;
  }

  private patchOf(sha: string): Patch {
    return this.patches.get(sha) ?? new Map();
  }

  private changesOf(sha: string): readonly Change[] {
    return this.survey.changes.get(sha) ?? [];
  }

  private isMerge(sha: string): boolean {
    return this.survey.history.parentsOf(sha).length > 1;
  }
}
