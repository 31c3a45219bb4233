import { describeError } from '../../errors.js';
import type { Publisher } from '../../gate/forge.js';
import type { Client } from '../api/client.js';
import { isRefusal } from '../api/errors.js';
import { STATUS_CONTEXT } from '../api/status.js';

/**
 * Gives each verdict as a check run too. A ruleset can only name an App as the status's source once it has made one.
 * Both must pass, so a success whose check run cannot be written fails the run, which is then tried again.
 */
export const withCheckRuns = (publisher: Publisher, { octokit, repository, log }: Client): Publisher => ({
  ...publisher,
  async setStatus(sha, status) {
    const { state, description, details } = status;
    if (state === 'pending') return publisher.setStatus(sha, status);
    try {
      await octokit.rest.checks.create({
        ...repository,
        head_sha: sha,
        name: STATUS_CONTEXT,
        conclusion: state === 'success' ? 'success' : 'failure',
        output: { title: description.slice(0, 200), summary: details?.() ?? description },
      });
    } catch (error) {
      if (state === 'success' && !isRefusal(error)) throw error;
      log.warn(`The check run could not be made. ${describeError(error)}`);
    }
    return publisher.setStatus(sha, status);
  },
});
