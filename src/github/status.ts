import * as z from 'zod/mini';
import type { Status } from '../forge/forge.js';
import type { Client } from './client.js';
import { isRefusal } from './errors.js';
import { expectShape } from './shapes.js';

export const STATUS_CONTEXT = 'pushproof';
const MAX_DESCRIPTION_LENGTH = 140;

/** Sets the gate on a commit. False where the token may not. */
export async function postStatus(
  client: Client,
  sha: string,
  { state, description }: Status,
  runUrl: string,
): Promise<boolean> {
  // GitHub refuses a description with a four-byte character.
  const text = description.replace(/[\ud800-\udfff`]/g, '');
  const fitted = text.length > MAX_DESCRIPTION_LENGTH ? `${text.slice(0, MAX_DESCRIPTION_LENGTH - 1)}…` : text;
  try {
    await client.octokit.rest.repos.createCommitStatus({
      ...client.repository,
      sha,
      state,
      context: STATUS_CONTEXT,
      description: fitted,
      target_url: runUrl,
    });
    return true;
  } catch (error) {
    if (isRefusal(error)) return false;
    throw error;
  }
}

const combined = z.object({
  statuses: z.array(z.object({ context: z.string(), state: z.string(), target_url: z.nullish(z.string()) })),
});

const runOf = (url: string | null | undefined): number => Number(/\/actions\/runs\/(\d+)/.exec(url ?? '')?.[1]);

/** Whether a run that began after this one has already given its verdict. */
export async function hasNewerVerdict(client: Client, sha: string, runUrl: string): Promise<boolean> {
  const { data } = await client.octokit.rest.repos.getCombinedStatusForRef({
    ...client.repository,
    ref: sha,
    per_page: 100,
  });
  const status = expectShape(combined, data).statuses.find(({ context }) => context === STATUS_CONTEXT);
  return status !== undefined && status.state !== 'pending' && runOf(status.target_url) > runOf(runUrl);
}
