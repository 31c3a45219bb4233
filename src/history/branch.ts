import { filterAll } from '../collections.js';
import type { Context, Target } from './types.js';

const owned = new WeakMap<Target, Promise<ReadonlySet<string>>>();

/** The commits that the branch has and its base lacks, newest first. */
export function ownCommits({ target, repository }: Context): Promise<ReadonlySet<string>> {
  const { head, base } = target;
  const own =
    owned.get(target) ??
    Promise.resolve(head && base ? repository.between([base.sha], head) : []).then((shas) => new Set(shas));
  owned.set(target, own);
  return own;
}

export const withoutMerges = ({ repository }: Context, shas: Iterable<string>): Promise<string[]> =>
  filterAll([...shas], async (sha) => (await repository.parents(sha)).length < 2);

/** The base's tip at a past time. It costs a request, so a rule asks only where today's base would raise a finding. */
export async function baseAt({ target, repository }: Context, time: number | undefined): Promise<string | undefined> {
  const { base, pull } = target;
  const then = base && time !== undefined ? await pull?.baseAt(time) : undefined;
  return base && then && (await repository.reaches(base.sha, then)) ? then : base?.sha;
}

/** Whether a commit changes nothing. It compares tree ids, so that no tree is fetched. */
export async function isEmptyCommit({ repository }: Context, sha: string): Promise<boolean> {
  const [parent] = await repository.parents(sha);
  if (!parent) return false;
  const [commit, before] = await Promise.all([repository.commit(sha), repository.commit(parent)]);
  return commit !== undefined && commit.tree === before?.tree;
}
