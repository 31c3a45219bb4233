import type { Survey } from '../git/survey.js';
import type { Target } from './types.js';

export const PULL_REF = /^refs\/(?:pull|merge-requests)\/(\d+)\//;

export interface Pull {
  number: number;
  tip: string;
}

/** A commit that the base has is in every later pull request, and a few of those tell as much as all. */
const MOST_PULLS_OF_A_COMMIT = 10;

/** The pull requests that hold each of these commits, oldest first. */
export function pullsHolding({ refs, history }: Survey, head: string, shas: readonly string[]): Map<string, Pull[]> {
  const holders = new Map(shas.map((sha): [string, Pull[]] => [sha, []]));
  const pulls = [...(refs ?? [])].flatMap(([name, tip]) =>
    PULL_REF.test(name) && name.endsWith('/head') ? [{ number: Number(PULL_REF.exec(name)?.[1]), tip }] : [],
  );
  for (const pull of pulls.sort((one, other) => one.number - other.number)) {
    for (const sha of history.between([head], pull.tip)) {
      const known = holders.get(sha);
      if (known && known.length < MOST_PULLS_OF_A_COMMIT) known.push(pull);
    }
  }
  return holders;
}

/**
 * The commit on the branch that merged each of these pull requests. A checkout has no API to ask, and a rebase changes
 * the hash that the API gives, so the number in a squash's subject counts too.
 */
export async function mergedPulls(
  survey: Survey,
  { forge }: Target,
  head: string,
  numbers: readonly number[],
): Promise<Map<number, string>> {
  if (numbers.length === 0) return new Map();
  const { history } = survey;
  const merged = (await forge?.mergeCommits(numbers)) ?? new Map(numbers.map((number) => [number, undefined]));
  const since = new Map(
    [...merged].map(([number, sha]) => {
      const tip = survey.refs?.get(`refs/pull/${number}/head`);
      return [
        number,
        sha && history.has(sha) && history.reaches(head, sha) ? [sha] : tip ? history.between([tip], head) : [],
      ];
    }),
  );
  await survey.loadCommits([...since.values()].flat());
  return new Map(
    [...since].flatMap(([number, shas]) => {
      const merge = shas.findLast(
        (sha) => sha === merged.get(number) || survey.commits.get(sha)?.subject.endsWith(`(#${number})`),
      );
      return merge ? [[number, merge] as const] : [];
    }),
  );
}
