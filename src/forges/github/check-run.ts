import { explain } from '../../errors.js';
import type { Publisher } from '../../gate/forge.js';
import type { Client } from '../api/client.js';
import { STATUS_CONTEXT } from '../api/status.js';

/** Gives each verdict as a check run too. A ruleset can only name an App as the status's source once it has made one. */
export const withCheckRuns = (publisher: Publisher, { octokit, repository, log }: Client): Publisher => ({
  ...publisher,
  async setStatus(sha, status) {
    const { state, description, details } = status;
    if (state !== 'pending')
      await octokit.rest.checks
        .create({
          ...repository,
          head_sha: sha,
          name: STATUS_CONTEXT,
          conclusion: state === 'success' ? 'success' : 'failure',
          output: { title: description.slice(0, 200), summary: details?.() ?? description },
        })
        .catch((error: unknown) => log.warn(`The check run could not be made. ${explain(error)}`));
    return publisher.setStatus(sha, status);
  },
});
