import * as z from 'zod/mini';
import { inBatches } from '../collections.js';
import type { Check } from '../resolve/types.js';
import type { Client } from './client.js';
import { isRefusal } from './errors.js';
import { nodes, oid, time } from './shapes.js';

/** Asks one question of many objects, fifty to a request. The keys are hashes and numbers, so they are safe to inline. */
async function askEach<Key extends string | number, T>(
  client: Client,
  keys: readonly Key[],
  field: (key: Key) => string,
  schema: z.ZodMiniType<T>,
): Promise<Map<Key, T>> {
  const answers = new Map<Key, T>();
  for (const batch of inBatches(keys, 50)) {
    const fields = batch.map((key, at) => `n${at}: ${field(key)}`).join('\n');
    const query = `query($owner: String!, $repo: String!) { repository(owner: $owner, name: $repo) { ${fields} } }`;
    const { repository } = await client.query(
      z.object({ repository: z.record(z.string(), z.nullable(schema)) }),
      query,
      {},
      // GitHub keeps the ref of a pull request that it has deleted.
      ({ message, path }) => path.length === 2 && message.startsWith('Could not resolve'),
    );
    for (const [at, key] of batch.entries()) {
      const answer = repository[`n${at}`];
      if (answer) answers.set(key, answer);
    }
  }
  return answers;
}

const onCommit =
  (fields: string) =>
  (sha: string): string =>
    `object(oid: "${sha}") { ... on Commit { ${fields} } }`;

const CHECKS = `statusCheckRollup { contexts(first: 100) { nodes {
  ... on CheckRun { name conclusion startedAt endedAt: completedAt } ... on StatusContext { name: context state createdAt } } } }`;
const check = z.object({
  name: z.string(),
  conclusion: z.nullish(z.string()),
  state: z.nullish(z.string()),
  startedAt: z.nullish(time),
  endedAt: z.nullish(time),
  createdAt: z.nullish(time),
});
const checks = z.object({ statusCheckRollup: z.nullish(z.object({ contexts: nodes(check) })) });
/** The status, and the job as `init` names it. A run is told only its job's id. */
const OWN_CHECK = /pushproof|^Check reports$/i;
const MAX_CHECKED_COMMITS = 1000;

const STATES: Readonly<Record<string, Check['state']>> = {
  SUCCESS: 'passed',
  FAILURE: 'failed',
  ERROR: 'failed',
  TIMED_OUT: 'failed',
  PENDING: 'running',
  EXPECTED: 'running',
};

/** The newest run of each check on each commit. A token that may not read checks gets no answer. */
export async function readChecks(
  client: Client,
  shas: readonly string[],
  ownJob?: string,
): Promise<Map<string, Check[]>> {
  try {
    const answers = await askEach(client, shas.slice(-MAX_CHECKED_COMMITS), onCommit(CHECKS), checks);
    return new Map(
      [...answers].map(([sha, { statusCheckRollup }]) => {
        const runs = (statusCheckRollup?.contexts ?? [])
          .filter(({ name }) => !OWN_CHECK.test(name) && name !== ownJob)
          .sort((one, other) => (one.startedAt ?? 0) - (other.startedAt ?? 0));
        const newest = [...new Map(runs.map((run) => [run.name, run])).values()];
        return [
          sha,
          newest.map(({ name, conclusion, state, endedAt, createdAt }) => ({
            name,
            state: STATES[conclusion ?? state ?? 'PENDING'] ?? 'skipped',
            endedAt: endedAt ?? createdAt ?? undefined,
          })),
        ];
      }),
    );
  } catch (error) {
    if (isRefusal(error)) return new Map();
    throw error;
  }
}

export async function readMerges(client: Client, numbers: readonly number[]): Promise<Map<number, { sha?: string }>> {
  const schema = z.object({ merged: z.boolean(), mergeCommit: z.nullish(z.object({ oid })) });
  const field = (number: number): string => `pullRequest(number: ${number}) { merged mergeCommit { oid } }`;
  const answers = [...(await askEach(client, numbers, field, schema))];
  return new Map(
    answers.filter(([, { merged }]) => merged).map(([number, { mergeCommit }]) => [number, { sha: mergeCommit?.oid }]),
  );
}

const ASSOCIATION_LAG_MS = 2000;

/** Those of the commits that belong to no pull request. GitHub links a merge's commit a moment after the push, so it is asked twice. */
export async function withoutPullRequest(client: Client, shas: readonly string[]): Promise<string[]> {
  const schema = z.object({ associatedPullRequests: z.nullish(nodes(z.object({ number: z.number() }))) });
  const ask = async (list: readonly string[]): Promise<string[]> => {
    const answers = await askEach(
      client,
      list,
      onCommit('associatedPullRequests(first: 1) { nodes { number } }'),
      schema,
    );
    return list.filter((sha) => !answers.get(sha)?.associatedPullRequests?.length);
  };
  const unlinked = await ask(shas);
  if (unlinked.length === 0) return [];
  await client.clock.sleep(ASSOCIATION_LAG_MS);
  return ask(unlinked);
}
