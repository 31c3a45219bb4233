import { CheckError } from '../../errors.js';
import type { PullRequest, Summary } from '../../gate/forge.js';
import type { Client } from './client.js';
import { isRefusal, statusOf } from './errors.js';

const MAX_ATTEMPTS = 3;

export async function writeSummary(
  client: Client,
  pull: PullRequest,
  body: string,
  mayCreate: boolean,
  reread: () => Promise<readonly Summary[]>,
): Promise<void> {
  const { issues } = client.octokit.rest;
  let summaries = pull.summaries;
  for (let attempt = 1; ; attempt++) {
    const [summary, ...duplicates] = summaries;
    try {
      if (summary && summary.body !== body)
        await issues.updateComment({ ...client.repository, comment_id: summary.id, body });
      // A blind retry would double a comment whose reply was lost, so the thread is read again first.
      else if (!summary && mayCreate)
        await issues.createComment({ ...client.repository, issue_number: pull.number, body, request: { retries: 0 } });
      for (const { id } of duplicates) await issues.deleteComment({ ...client.repository, comment_id: id });
      return;
    } catch (error) {
      const wasDeleted = summary !== undefined && statusOf(error) === 404;
      const mayBeLost = summary === undefined && (statusOf(error) ?? 0) >= 500;
      if (attempt === MAX_ATTEMPTS || !(wasDeleted || mayBeLost))
        throw isRefusal(error) ? new CheckError('The token needs `pull-requests: write`.') : error;
      summaries = await reread();
    }
  }
}
