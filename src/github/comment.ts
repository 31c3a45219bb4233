import type { PullRequest } from '../verify/pull/host.js';
import { type Client, statusOf } from './client.js';

type Summaries = PullRequest['summaries'];

const MOST_ATTEMPTS = 3;

/** Keeps one summary: edited in place, untouched when nothing changed, and created only if `mayCreate`. */
export async function publishSummary(
  client: Client,
  pull: PullRequest,
  body: string,
  mayCreate: boolean,
  reread: () => Promise<Summaries>,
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
      if (attempt === MOST_ATTEMPTS || !(wasDeleted || mayBeLost)) throw error;
      summaries = await reread();
    }
  }
}
