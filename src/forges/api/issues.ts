import * as z from 'zod/mini';
import { memoised } from '../../collections.js';
import type { PullReader } from '../../gate/forge.js';
import type { Client } from './client.js';
import { isRefusal, statusOf } from './errors.js';

const issue = z.object({ html_url: z.string(), body: z.nullish(z.string()) });

/** Reads issues through a cache, since a run may judge twice. */
export const issueReader = (client: Client): PullReader['issue'] =>
  memoised(async (number: number) => {
    const { owner, repo } = client.repository;
    try {
      const { html_url: url, body } = await client.get(`issues/${number}`, issue);
      // GitHub follows an issue that was moved, perhaps to a private repository.
      return url.toLowerCase().includes(`/${owner}/${repo}/`.toLowerCase()) ? { url, body: body ?? '' } : undefined;
    } catch (error) {
      if (statusOf(error) === 404) return null;
      if (isRefusal(error) || statusOf(error) === 410) return undefined;
      throw error;
    }
  });
