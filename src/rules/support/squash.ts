import { filterAll, mapAll } from '../../collections.js';
import { ownCommits, withoutMerges } from '../../history/branch.js';
import { idOf, type Patch, readPatch } from '../../history/patches.js';
import type { Context } from '../../history/types.js';

/** The commit that a dropped one was folded into, with changes: it took its place, and changes all its files. */
export async function squashWithItsFiles(context: Context, sha: string): Promise<string | undefined> {
  const { repository, target } = context;
  const pathsOf = async (commit: string): Promise<string[]> =>
    (await repository.changes(commit)).map(({ path }) => path);
  const paths = await pathsOf(sha);
  const lastTip = (await filterAll(target.formerTips, (tip) => repository.reaches(tip, sha))).at(-1);
  if (paths.length === 0 || !lastTip || !target.base) return undefined;
  const [own, old] = await Promise.all([ownCommits(context), repository.between([target.base.sha], lastTip)]);
  const patchOf = async (commit: string): Promise<Patch | undefined> => {
    const changes = (await repository.changes(commit)).filter(({ path }) => paths.includes(path));
    return changes.length === paths.length ? readPatch(repository, changes) : undefined;
  };
  const repeated = new Set((await mapAll(old, patchOf)).map(idOf));
  const lines = [...((await patchOf(sha)) ?? [])].filter(([, amount]) => amount > 0);
  const neighbours = await mapAll(
    old.filter((each) => each !== sha && !own.has(each)),
    pathsOf,
  );
  const arrived = await withoutMerges(
    context,
    [...own].filter((each) => !old.includes(each)),
  );
  const squashes = await filterAll(arrived, async (each) => {
    const patch = await patchOf(each);
    // A copy of an old commit is no squash, and nor is new work that only happens to touch the same files.
    if (!patch || repeated.has(idOf(patch))) return false;
    const changed = await pathsOf(each);
    const foldsIn = neighbours.some((files) => files.length > 0 && files.every((path) => changed.includes(path)));
    return foldsIn || own.size === 1 || lines.some(([line]) => (patch.get(line) ?? 0) > 0);
  });
  return squashes.at(-1);
}
