import * as z from 'zod/mini';
import { CheckError, messageOf } from '../../errors.js';
import type { Status } from '../../gate/forge.js';
import type { Client } from './client.js';
import { isRefusal, statusOf } from './errors.js';
import { time } from './shapes.js';

export const STATUS_CONTEXT = 'pushproof';
const MAX_DESCRIPTION_LENGTH = 140;

/** The description as the forge keeps it. GitHub refuses one with a four-byte character. */
function fitted(description: string): string {
  const text = description.replace(/[\ud800-\udfff`]/g, '');
  return text.length > MAX_DESCRIPTION_LENGTH ? `${text.slice(0, MAX_DESCRIPTION_LENGTH - 1)}…` : text;
}

/** Sets the gate on a commit. False where the token may not. */
export async function postStatus(
  client: Client,
  sha: string,
  { state, description }: Status,
  runUrl?: string,
): Promise<boolean> {
  try {
    await client.octokit.rest.repos.createCommitStatus({
      ...client.repository,
      sha,
      state,
      context: STATUS_CONTEXT,
      description: fitted(description),
      target_url: runUrl,
    });
    return true;
  } catch (error) {
    if (isRefusal(error)) return false;
    throw statusOf(error) === 422 && /maximum number of statuses/.test(messageOf(error))
      ? new CheckError('GitHub takes no more statuses for this commit; push a new one, which may be empty.')
      : error;
  }
}

/** Whether the commit has this status already. One error is as good as another, since their words vary. */
export async function hasStatus(client: Client, sha: string, { state, description }: Status): Promise<boolean> {
  const own = await readOwnStatus(client, sha);
  return own?.state === state && (state === 'error' || own.description === fitted(description));
}

const STATES = ['pending', 'success', 'failure', 'error'] as const;

export const stateNamed = (name: string | undefined): Status['state'] | undefined =>
  STATES.find((state) => state === name?.toLowerCase());

/** Gitea calls the state `status`. */
const status = z.object({
  context: z.string(),
  state: z.optional(z.string()),
  status: z.optional(z.string()),
  description: z.nullish(z.string()),
  updated_at: z.optional(time),
  creator: z.nullish(z.object({ id: z.optional(z.number()) })),
});

interface CommitStatus {
  context: string;
  state?: string;
  description?: string | null;
  at?: number;
  creator?: number;
}

export const readOwnStatus = async (client: Client, sha: string): Promise<CommitStatus | undefined> =>
  (await readStatuses(client, sha)).find(({ context }) => context === STATUS_CONTEXT);

/** The newest status of each context on a commit. */
export async function readStatuses(client: Client, sha: string): Promise<CommitStatus[]> {
  const all = await client.list(
    `commits/${sha}/status`,
    z.pipe(
      z.object({ statuses: z.nullish(z.array(status)) }),
      z.transform(({ statuses }) => statuses ?? []),
    ),
  );
  return all.map(({ context, state, status, description, updated_at, creator }) => ({
    context,
    description,
    state: state ?? status,
    at: updated_at,
    creator: creator?.id,
  }));
}
