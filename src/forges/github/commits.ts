import * as z from 'zod/mini';
import { inBatches } from '../../collections.js';
import type { Client } from '../api/client.js';
import { nodes, oid } from '../api/shapes.js';

/** Asks one question of many objects, fifty to a request. The keys are hashes and numbers, so they are safe to inline. */
export async function askEach<Key extends string | number, T>(
  client: Client,
  keys: readonly Key[],
  field: (key: Key) => string,
  schema: z.ZodMiniType<T>,
  mayLack: (path: readonly unknown[]) => boolean = () => false,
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
      ({ message, path }) => (path.length === 2 && message.startsWith('Could not resolve')) || mayLack(path),
    );
    for (const [at, key] of batch.entries()) {
      const answer = repository[`n${at}`];
      if (answer) answers.set(key, answer);
    }
  }
  return answers;
}

export const onCommit =
  (fields: string) =>
  (sha: string): string =>
    `object(oid: "${sha}") { ... on Commit { ${fields} } }`;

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
