import * as z from 'zod/mini';
import type { Client } from '../api/client.js';
import { ifRefused, isRefusal, statusOf } from '../api/errors.js';
import { user } from './shapes.js';

const WRITES = /^(?:write|admin|owner)$/;
const team = z.object({ permission: z.string(), units_map: z.nullish(z.record(z.string(), z.string())) });

/** Everyone with write access, and the members of any team that may read pull requests. */
export async function readAssignees(client: Client): Promise<Set<string>> {
  const users = await client.get('assignees', z.array(user)).catch(ifRefused);
  return new Set(users?.map(({ login }) => login));
}

/** Whether a user has write access. Only an admin's token may ask, so others infer it from assignees and teams. */
export async function canWrite(
  client: Client,
  login: string,
  assignees: ReadonlySet<string>,
): Promise<boolean | undefined> {
  try {
    const path = `collaborators/${encodeURIComponent(login)}/permission`;
    return WRITES.test((await client.get(path, z.object({ permission: z.string() }))).permission);
  } catch (error) {
    if (!isRefusal(error)) throw error;
    if (statusOf(error) === 404) return false;
  }
  if (!assignees.has(login)) return assignees.size > 0 ? false : undefined;
  try {
    const teams = await client.get('teams', z.array(team));
    return teams.every((each) => WRITES.test(each.units_map?.['repo.code'] ?? each.permission)) || undefined;
  } catch (error) {
    // A person's repository has no teams.
    if (statusOf(error) === 405) return true;
    if (!isRefusal(error)) throw error;
    return undefined;
  }
}
