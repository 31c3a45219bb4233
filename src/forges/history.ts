import { batched } from '../batched.js';
import { defined, inBatches, mapAll, memoised, once, unique } from '../collections.js';
import { type Forge, PULLS_A_REQUEST, type PullRequest } from '../gate/forge.js';
import { FULL_DEPTH } from '../git/mirror.js';
import { GitRepository } from '../git/repository.js';
import type { Client } from './api/client.js';
import { mirrorOf } from './api/mirror.js';
import type { ForgeOptions } from './api/options.js';
import { forgeOf } from './open.js';

type PastPull = { number: number; url: string } & ({ pull: PullRequest } | { error: unknown });

/** Past pull requests, and a forge that asks nothing twice about them and keeps one clone for all. */
export interface History {
  pulls: PastPull[];
  forge: Forge;
  close(): Promise<void>;
}

export async function readHistory(client: Client, amount: number, options: ForgeOptions): Promise<History> {
  const live = forgeOf(client, options);
  const urlOf = live.pullUrl;
  const read = async (numbers: readonly number[]): Promise<PastPull[]> => {
    try {
      const found = await (live.readPulls?.(numbers) ?? mapAll(numbers, (number) => live.readPull(number)));
      return found.map((pull) => ({ number: pull.number, url: urlOf(pull.number), pull }));
    } catch (error) {
      if (numbers.length === 1) return numbers.map((number) => ({ number, url: urlOf(number), error }));
      return (await mapAll(numbers, (number) => read([number]))).flat();
    }
  };
  const pulls: PastPull[] = [];
  // A pull request that is opened meanwhile moves another onto the next page too.
  for (const batch of inBatches(unique(await live.newestPulls(amount)), PULLS_A_REQUEST))
    pulls.push(...(await read(batch)));

  const readable = pulls.flatMap((each) => ('pull' in each ? each.pull : []));
  const mirror = mirrorOf(client, readable[0]?.slug ?? '', options);
  const cloned = once(async () => {
    const tips = readable.flatMap(({ head, base, forcePushes }) => [
      head,
      base.sha,
      ...forcePushes.flatMap(({ before }) => before ?? []),
    ]);
    await mirror.loadHistory([], unique(tips), FULL_DEPTH);
  });
  const forge: Forge = {
    ...remembering(live, readable),
    async openRepository(tips, formerTips) {
      await cloned();
      return { repository: await GitRepository.open(mirror, tips, formerTips), close: async () => {} };
    },
  };
  return { pulls, forge, close: () => mirror.dispose() };
}

/** Wraps a forge in a cache. The first lookup of each kind prefetches for all the pull requests. */
function remembering(forge: Forge, pulls: readonly PullRequest[]): Forge {
  const kept = <Key, T>(ask: (keys: readonly Key[]) => Promise<Map<Key, T>>, likely: readonly Key[] = []) => {
    const loader = batched(ask);
    return async (keys: readonly Key[]): Promise<Map<Key, T>> => {
      if (keys.length > 0) for (const key of likely) loader(key).catch(() => undefined);
      return new Map(
        await mapAll(keys, async (key) => {
          const answer = await loader(key);
          return answer === undefined ? undefined : ([key, answer] as const);
        }),
      );
    };
  };
  const edited = pulls.flatMap(({ posts }) => posts.filter(({ editedAt }) => editedAt));
  const byId = new Map(edited.map((post) => [post.key, post]));
  const revisions = kept(
    (ids: readonly string[]) => forge.revisions(defined(ids.map((id) => byId.get(id)))),
    edited.filter(({ source }) => source.kind === 'description').map(({ key }) => key),
  );
  const oldest = Math.min(...pulls.map(({ createdAt }) => createdAt));
  const bases = new Set(pulls.map(({ slug, base }) => `${slug} ${base.name}`));
  const pushes = memoised((place: string) => {
    const [slug = '', branch = ''] = place.split(' ');
    return forge.pushes(slug, branch, ({ at, before }) => at <= oldest && (bases.has(place) || before === undefined));
  });
  return {
    ...forge,
    revisions: (posts) => revisions(posts.map(({ key }) => key)),
    checks: kept((shas: readonly string[]) => forge.checks(shas), unique(pulls.map(({ head }) => head))),
    merges: kept((numbers: readonly number[]) => forge.merges(numbers)),
    async pushes(slug, branch, isFarEnough) {
      const all = await pushes(`${slug} ${branch}`);
      return all.slice(Math.max(0, all.findLastIndex(isFarEnough)));
    },
  };
}
