import { mapAll } from '../collections.js';
import type { Context } from './types.js';

export const PULL_REF = /^refs\/(?:pull|merge-requests)\/(\d+)\//;

export interface Pull {
  number: number;
  tip: string;
}

/** A commit that the base has is in every later pull request, and a few of those tell as much as all. */
const MAX_PULLS_OF_A_COMMIT = 10;

/** The pull requests that hold each of these commits, oldest first. */
export async function pullsHolding(
  { repository, target: { head } }: Context,
  refs: ReadonlyMap<string, string>,
  shas: readonly string[],
): Promise<Map<string, Pull[]>> {
  const holders = new Map(shas.map((sha): [string, Pull[]] => [sha, []]));
  if (!head) return holders;
  const pulls = [...refs].flatMap(([name, tip]) =>
    PULL_REF.test(name) && name.endsWith('/head') ? [{ number: Number(PULL_REF.exec(name)?.[1]), tip }] : [],
  );
  for (const pull of pulls.sort((one, other) => one.number - other.number)) {
    for (const sha of await repository.between([head], pull.tip)) {
      const known = holders.get(sha);
      if (known && known.length < MAX_PULLS_OF_A_COMMIT) known.push(pull);
    }
  }
  return holders;
}

/**
 * The commit on the branch that merged each of these pull requests. A checkout has no API to ask, and a rebase changes
 * the hash that the API gives, so the number in a squash's subject counts too.
 */
export async function mergedPulls(
  { repository, target: { head, pull } }: Context,
  pulls: readonly Pull[],
): Promise<Map<number, string>> {
  const merges = await mapAll(pulls, async ({ number, tip }) => {
    const merge = pull ? await pull.merge(number) : {};
    if (!merge || !head) return undefined;
    if (merge.sha && (await repository.reaches(head, merge.sha))) return [number, merge.sha] as const;
    const since = await mapAll(await repository.between([tip], head), (sha) => repository.commit(sha));
    const squash = since.findLast(({ subject }) => subject.endsWith(`(#${number})`));
    return squash && ([number, squash.sha] as const);
  });
  return new Map(merges);
}
