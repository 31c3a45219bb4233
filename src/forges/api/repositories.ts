import * as z from 'zod/mini';
import type { Client } from './client.js';
import { ifMissing } from './errors.js';

const listed = z.array(z.object({ name: z.string(), archived: z.optional(z.boolean()) }));

/** The names of an organisation's or a person's repositories, without the archived ones. */
export async function repositoriesOf(client: Client): Promise<string[]> {
  const { owner } = client.repository;
  const all =
    (await client.list(`/orgs/${owner}/repos`, listed).catch(ifMissing)) ??
    (await client.list(`/users/${owner}/repos`, listed));
  return all.filter(({ archived }) => !archived).map(({ name }) => name);
}
