import { createHash } from 'node:crypto';
import * as z from 'zod/mini';
import { filterAll, inBatches, mapAll, memoised, once } from '../../collections.js';
import type { Forge, OpenPull } from '../../gate/forge.js';
import type { Check } from '../../history/types.js';
import type { Client } from '../api/client.js';
import { repositoryUrl } from '../api/connection.js';
import { readFile, sharedReader } from '../api/contents.js';
import { ifMissing, isRefusal, statusOf } from '../api/errors.js';
import { issueReader } from '../api/issues.js';
import { mirrorOf, openRepository } from '../api/mirror.js';
import { encodePath, type ForgeOptions, isOwnCheck } from '../api/options.js';
import { readOwnStatus, readStatuses, stateNamed } from '../api/status.js';
import { canWrite, readAssignees } from './access.js';
import { type PullLookups, readPaths, readPull } from './pull.js';
import { readPushes } from './pushes.js';
import { ACTIONS_USER, type Pull, pull, user } from './shapes.js';

const AT_ONCE = 5;
const pullRef = z.object({ ref: z.string(), object: z.object({ sha: z.string() }) });

const CHECK_STATES: Readonly<Record<string, Check['state']>> = {
  success: 'passed',
  failure: 'failed',
  error: 'failed',
  warning: 'skipped',
  skipped: 'skipped',
};

/** Looks up each key, a few at a time, since Gitea has no batch requests. */
async function askEach<Key, T>(keys: readonly Key[], ask: (key: Key) => Promise<T | undefined>): Promise<Map<Key, T>> {
  const answers = new Map<Key, T>();
  for (const batch of inBatches(keys, AT_ONCE))
    await mapAll(batch, async (key) => {
      const answer = await ask(key);
      if (answer !== undefined) answers.set(key, answer);
    });
  return answers;
}

export function giteaForge(
  client: Client,
  { configPath, isSummaryAuthor, ownJob, sharedToken, ...mirrorOptions }: ForgeOptions,
): Forge {
  const url = repositoryUrl(client.connection);
  const listOpen = (): Promise<Pull[]> => client.list('pulls', z.array(pull), { state: 'open', sort: 'recentupdate' });
  const find = (number: number): Promise<Pull | undefined> => client.get(`pulls/${number}`, pull).catch(ifMissing);
  // Gitea is slow to list pull requests, and quick to list their refs.
  const pullRefs = once(() => client.get('git/refs/pull', z.array(pullRef)).catch(ifMissing));
  const pullsAtCommit = async (sha: string, except?: number): Promise<number[]> => {
    const numbers = (await pullRefs())
      ?.filter(({ object }) => object.sha === sha)
      .map(({ ref }) => Number(ref.split('/')[2]));
    return filterAll(numbers ?? [], async (number) => number !== except && (await find(number))?.state === 'open');
  };
  const self = once(() =>
    client.get('/user', user).then(
      ({ id }) => id,
      (error: unknown) => {
        if (!isRefusal(error) && statusOf(error) !== 401) throw error;
        return ACTIONS_USER;
      },
    ),
  );
  const lookups: PullLookups = {
    configPath,
    assignees: once(() => readAssignees(client)),
    pullsAtCommit,
    gateUser: async (head) => (isSummaryAuthor ? self() : (await readOwnStatus(client, head))?.creator),
  };
  return {
    configPath,
    capabilities: { editHistory: false, pushHistory: true },
    readPull: (number, onHead) => readPull(client, number, lookups, onHead),
    readConfig: (ref) => readFile(client, { path: configPath, ref }),
    readShared: sharedReader(client, sharedToken),
    changedPaths: async ({ paths, number }) => paths ?? readPaths(client, number),
    canWrite: memoised(async (login: string) => canWrite(client, login, await lookups.assignees())),
    revisions: async () => new Map(),
    pushes: (slug, branch, isFarEnough) => readPushes(client, slug, branch, isFarEnough),
    checks: (shas) =>
      askEach(shas, async (sha) =>
        (await readStatuses(client, sha).catch(ifMissing))
          ?.filter(({ context }) => !isOwnCheck(context, ownJob))
          .map(({ context, state = '', at }) => ({
            name: context,
            state: CHECK_STATES[state] ?? 'running',
            endedAt: at,
          })),
      ),
    merges: (numbers) =>
      askEach(numbers, async (number) => {
        const found = await find(number);
        return found?.merged ? { sha: found.merge_commit_sha ?? undefined } : undefined;
      }),
    issue: issueReader(client),
    openRepository: (tips, formerTips, slug) => openRepository(mirrorOf(client, slug, mirrorOptions), tips, formerTips),
    pullUrl: (number) => `${url}/pulls/${number}`,
    fileUrl: (sha, path) => `${url}/src/commit/${sha}/${encodePath(path)}`,
    diffUrl: ({ number }, path, line, side) =>
      `${url}/pulls/${number}/files#diff-${createHash('sha1').update(path).digest('hex')}${line ? `${side === 'old' ? 'L' : 'R'}${line}` : ''}`,

    headOf: async (number) => (await find(number))?.head.sha,
    pullsOfBranch: async (branch, owner = client.connection.owner) =>
      (await listOpen())
        .filter(({ head }) => head.label === branch && head.repo?.full_name.startsWith(`${owner}/`))
        .map(({ number, head }) => ({ number, head: head.sha })),
    pullsAtCommit,
    async openPulls() {
      const open = (await listOpen()).filter(({ head }) => head.sha);
      const statuses = await askEach(open, ({ head }) => readOwnStatus(client, head.sha));
      return open.map((each): OpenPull => {
        const { state: name, at = 0 } = statuses.get(each) ?? {};
        const state = stateNamed(name);
        return { number: each.number, head: each.head.sha, changedAt: each.updated_at, status: state && { state, at } };
      });
    },
    newestPulls: async (amount) =>
      (await client.list('pulls', z.array(z.object({ number: z.number() })), { state: 'all' }, amount)).map(
        ({ number }) => number,
      ),
    // Gitea links only a merge's last commit to its pull request, so that one speaks for those before it.
    async withoutPull(shas) {
      const linked = await filterAll(
        shas,
        async (sha) => (await client.get(`commits/${sha}/pull`, pull).catch(ifMissing)) !== undefined,
      );
      return linked.length > 0 ? [] : [...shas];
    },
  };
}

/** Whether a run's URL has its number and not its id, as before Gitea 1.26 and in Forgejo. */
export async function linksRunsByNumber(client: Client): Promise<boolean> {
  // A link is not worth failing for.
  const answer = await client.get('/version', z.object({ version: z.string() })).catch(() => undefined);
  return /^1\.(?:1?\d|2[0-5])\.|\+gitea/.test(answer?.version ?? '');
}
