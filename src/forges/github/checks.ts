import * as z from 'zod/mini';
import type { Check } from '../../history/types.js';
import type { Client } from '../api/client.js';
import { isRefusal } from '../api/errors.js';
import { isOwnCheck } from '../api/options.js';
import { page, time } from '../api/shapes.js';
import { askEach, onCommit } from './commits.js';

const contextsAfter = (cursor?: string | null): string =>
  `statusCheckRollup { contexts(first: 100${cursor ? `, after: ${JSON.stringify(cursor)}` : ''}) { pageInfo { hasNextPage endCursor } nodes {
  ... on CheckRun { name conclusion startedAt endedAt: completedAt checkSuite { databaseId workflowRun { event workflow { name } } } }
  ... on StatusContext { name: context state createdAt } } } }`;

const workflowRun = z.object({ event: z.string(), workflow: z.object({ name: z.string() }) });
const run = z.object({
  name: z.string(),
  conclusion: z.nullish(z.string()),
  state: z.nullish(z.string()),
  startedAt: z.nullish(time),
  endedAt: z.nullish(time),
  createdAt: z.nullish(time),
  checkSuite: z.nullish(z.object({ databaseId: z.nullish(z.number()), workflowRun: z.nullish(workflowRun) })),
});
const rollup = z.object({ statusCheckRollup: z.nullish(z.object({ contexts: page(run) })) });
type CheckRun = z.infer<typeof run>;

const MAX_CHECKED_COMMITS = 1000;

/** A job that runs out of time ends as cancelled. Whatever has no conclusion is still running. */
const STATES: Readonly<Record<string, Check['state']>> = {
  SUCCESS: 'passed',
  SKIPPED: 'skipped',
  NEUTRAL: 'skipped',
  FAILURE: 'failed',
  ERROR: 'failed',
  STARTUP_FAILURE: 'failed',
  ACTION_REQUIRED: 'failed',
  STALE: 'cancelled',
  TIMED_OUT: 'cancelled',
  CANCELLED: 'cancelled',
};

/** Whether an error is about a run's workflow, which needs `actions: read`. The suite then tells jobs apart. */
const mayLackWorkflow = (path: readonly unknown[]): boolean => path.includes('workflowRun');

function newestOfEach(runs: readonly CheckRun[], ownJob?: string): Check[] {
  const keyOf = ({ name, checkSuite }: CheckRun): string => {
    const { event, workflow } = checkSuite?.workflowRun ?? {};
    return JSON.stringify([name, workflow ? [workflow.name, event] : checkSuite?.databaseId]);
  };
  const sorted = runs
    .filter(({ name }) => !isOwnCheck(name, ownJob))
    .sort((one, other) => (one.startedAt ?? Number.MAX_VALUE) - (other.startedAt ?? Number.MAX_VALUE));
  // A run that a newer one of its name displaced says nothing.
  const isDisplaced = (each: CheckRun, at: number): boolean =>
    each.conclusion === 'CANCELLED' &&
    !each.checkSuite?.workflowRun &&
    sorted.slice(at + 1).some(({ name }) => name === each.name);
  return [
    ...new Map(sorted.filter((each, at) => !isDisplaced(each, at)).map((each) => [keyOf(each), each])).values(),
  ].map((each) => ({
    name: each.name,
    workflow: each.checkSuite?.workflowRun?.workflow.name,
    state: STATES[each.conclusion ?? each.state ?? ''] ?? 'running',
    endedAt: each.endedAt ?? each.createdAt ?? undefined,
  }));
}

/** The newest run of each check on each commit. A token that may not read checks gets no answer. */
export async function readChecks(
  client: Client,
  shas: readonly string[],
  ownJob?: string,
): Promise<Map<string, Check[]>> {
  const runs = new Map<string, CheckRun[]>();
  let cursors = new Map<string, string | null | undefined>(
    shas.slice(-MAX_CHECKED_COMMITS).map((sha) => [sha, undefined]),
  );
  try {
    while (cursors.size > 0) {
      const asked = cursors;
      const answers = await askEach(
        client,
        [...asked.keys()],
        (sha) => onCommit(contextsAfter(asked.get(sha)))(sha),
        rollup,
        mayLackWorkflow,
      );
      cursors = new Map();
      for (const [sha, { statusCheckRollup }] of answers) {
        const { nodes = [], pageInfo } = statusCheckRollup?.contexts ?? {};
        runs.set(sha, [...(runs.get(sha) ?? []), ...nodes.filter((each) => each !== null)]);
        if (pageInfo?.hasNextPage && pageInfo.endCursor) cursors.set(sha, pageInfo.endCursor);
      }
    }
  } catch (error) {
    if (isRefusal(error)) return new Map();
    throw error;
  }
  return new Map([...runs].map(([sha, all]) => [sha, newestOfEach(all, ownJob)]));
}
