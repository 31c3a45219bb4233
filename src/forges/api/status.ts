import * as z from 'zod/mini';
import type { Status } from '../../gate/forge.js';
import type { Client } from './client.js';
import { isRefusal } from './errors.js';
import { time } from './shapes.js';

export const STATUS_CONTEXT = 'pushproof';
const MAX_DESCRIPTION_LENGTH = 140;

/** Sets the gate on a commit. False where the token may not. */
export async function postStatus(
  client: Client,
  sha: string,
  { state, description }: Status,
  runUrl?: string,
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

const STATES = ['pending', 'success', 'failure', 'error'] as const;

export const stateNamed = (name: string | undefined): Status['state'] | undefined =>
  STATES.find((state) => state === name?.toLowerCase());

/** Gitea calls the state `status`. */
const status = z.object({
  context: z.string(),
  state: z.optional(z.string()),
  status: z.optional(z.string()),
  updated_at: z.optional(time),
  creator: z.nullish(z.object({ id: z.number() })),
});

/** The newest status of each context on a commit. */
export async function readStatuses(
  client: Client,
  sha: string,
): Promise<{ context: string; state?: string; at?: number; creator?: number }[]> {
  const all = await client.list(
    `commits/${sha}/status`,
    z.pipe(
      z.object({ statuses: z.nullish(z.array(status)) }),
      z.transform(({ statuses }) => statuses ?? []),
    ),
  );
  return all.map(({ context, state, status, updated_at, creator }) => ({
    context,
    state: state ?? status,
    at: updated_at,
    creator: creator?.id,
  }));
}
