import * as z from 'zod/mini';
import { unique } from '../../collections.js';
import { quote } from '../../text/quote.js';
import type { Client } from './client.js';
import { ifMissing, ifRefused } from './errors.js';

const account = z.object({ login: z.string() });
const listed = z.array(z.object({ name: z.string(), archived: z.optional(z.boolean()), owner: z.optional(account) }));

/** The names of an organisation's or a person's repositories, without the archived ones. */
export async function repositoriesOf(client: Client): Promise<string[]> {
  const { owner } = client.repository;
  const all = (await client.list(`/orgs/${owner}/repos`, listed).catch(ifMissing)) ?? (await ofPerson(client));
  return unique(all.filter(({ archived }) => !archived).map(({ name }) => name));
}

/** A user's repositories. GitHub lists only the public ones, so the private ones come from the token's own list. */
async function ofPerson(client: Client): Promise<z.infer<typeof listed>> {
  const { owner } = client.repository;
  const isOwner = (user?: { login: string }): boolean => user?.login.toLowerCase() === owner.toLowerCase();
  const [open, own = [], self] = await Promise.all([
    client.list(`/users/${owner}/repos`, listed),
    client.list('/user/repos', listed, { affiliation: 'owner,collaborator' }).catch(ifRefused),
    client.get('/user', account).catch(ifRefused),
  ]);
  if (!isOwner(self))
    client.log.warn(`The token is not ${quote(owner)}'s own, so private repositories that it cannot see are left out.`);
  return [...open, ...own.filter((each) => isOwner(each.owner))];
}
