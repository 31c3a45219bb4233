import { CheckError } from '../errors.js';
import { type Client, explain, isRefusal } from '../github/client.js';
import { publishSummary } from '../github/comment.js';
import { readPull } from '../github/pull.js';
import { renderMarkdown } from '../render/markdown.js';
import { asComment, SUMMARY_MARKER } from '../report/markers.js';
import type { Host, PullRequest } from '../verify/pull/host.js';
import { judgePull } from '../verify/pull/judge-pull.js';
import { recallMemory, storeMemory } from '../verify/pull/memory.js';
import type { Judgement } from '../verify/pull/verdict.js';
import { combine, failedResult, type Result } from '../verify/result.js';
import { blocks, type Gate } from './gate.js';
import type { Inputs } from './inputs.js';
import { warn } from './log.js';

export interface Run {
  client: Client;
  host: Host;
  gate: Gate;
  inputs: Inputs;
}

const LONGEST_COMMENT = 60_000;
const MOST_ROUNDS = 4;

/** All that a verdict depends on, apart from the base, whose moving starts no run. */
const stateOf = (pulls: readonly PullRequest[]): string =>
  JSON.stringify(pulls.map(({ summaries: _summaries, base, ...rest }) => [rest, base.name]));

/**
 * The pull requests on one head that decide its status. A closed one has no say over an open one, and nor has a fork
 * over the repository that the commit came from, or anyone could block a pull request by opening its twin.
 */
function withSay(pulls: readonly PullRequest[]): PullRequest[] {
  const open = pulls
    .filter(({ isOpen }) => isOpen || pulls.length === 1)
    .sort((one, other) => one.number - other.number);
  const origin = open.find(({ slug, headSlug }) => slug === headSlug) ?? open[0];
  return open.filter(({ headSlug }) => headSlug === origin?.headSlug);
}

async function judge(pull: PullRequest, host: Host): Promise<Judgement> {
  try {
    return await judgePull(pull, host);
  } catch (error) {
    return {
      result: { ...failedResult(explain(error)), branch: pull.branch, head: pull.head },
      memory: recallMemory(pull.summaries[0]?.body),
    };
  }
}

/**
 * Judges a pull request and its twins, and publishes the verdict. The thread is read again before the status is set,
 * and once more after a success, so that a slow run never leaves a verdict on text that has changed.
 */
export async function gatePull(number: number, run: Run): Promise<Result> {
  const { client, host, gate } = run;
  const options = { configPath: host.configPath, isWorkflow: true };
  const read = async (): Promise<PullRequest[]> => {
    const pull = await readPull(client, number, {
      ...options,
      onHead: async (head) => (head === gate.head ? undefined : gate.open(head)),
    });
    return [pull, ...(await Promise.all(pull.twins.map((twin) => readPull(client, twin, options))))];
  };
  let pulls = await read();
  for (let round = 0; round < MOST_ROUNDS; round++) {
    const judged: Judgement[] = [];
    for (const pull of pulls) judged.push(await judge(pull, host));
    const state = stateOf(pulls);
    const voices = withSay(pulls);
    const result = combine(
      judged.filter((_, at) => voices.includes(pulls[at] as PullRequest)).map((each) => each.result),
    );
    if (result.verdict !== 'error') pulls = await read();
    if (stateOf(pulls) !== state) continue;
    if (!(await gate.close(result))) return result;
    const isGreen = gate.isWritable && !blocks(result);
    if (isGreen) pulls = await read();
    if (stateOf(pulls) === state) {
      await publishSummaries(pulls, judged, run);
      return result;
    }
    if (gate.head) await gate.open(gate.head);
  }
  throw new CheckError(
    'The pull request kept changing while it was being checked; comment `/pushproof recheck` once it is quiet.',
  );
}

async function publishSummaries(
  pulls: readonly PullRequest[],
  judged: readonly Judgement[],
  { client, host, inputs }: Run,
): Promise<void> {
  if (inputs.comment === 'never') return;
  const blocking = pulls
    .filter((pull, at) => withSay(pulls).includes(pull) && judged[at] && blocks(judged[at].result))
    .map(({ number }) => number);
  for (const [at, pull] of pulls.entries()) {
    const { result, memory } = judged[at] as Judgement;
    const markdown = renderMarkdown(result, {
      limit: LONGEST_COMMENT,
      blockedBy: blocking.filter((number) => number !== pull.number),
    });
    const mayCreate =
      result.verdict === 'rejected' ||
      (inputs.comment === 'always' && (result.verdict === 'verified' || result.waiver !== undefined));
    const reread = async (): Promise<PullRequest['summaries']> =>
      (await readPull(client, pull.number, { configPath: host.configPath, isWorkflow: true })).summaries;
    try {
      await publishSummary(
        client,
        pull,
        `${asComment(SUMMARY_MARKER)}\n${markdown}\n${storeMemory(memory)}`,
        mayCreate,
        reread,
      );
    } catch (error) {
      const cause = isRefusal(error) ? 'The token needs `pull-requests: write`.' : explain(error);
      warn(`The summary comment could not be written, and is in the job summary instead. ${cause}`);
    }
  }
}

/** Judges the pull requests of a merge group again. Their comments are left to their own runs. */
export async function judgeGroup(numbers: readonly number[], { client, host }: Run): Promise<Result> {
  if (numbers.length === 0)
    throw new CheckError('The merge group names no pull request; remove it from the queue and add it again.');
  const results: Result[] = [];
  for (const number of numbers)
    results.push(
      (await judge(await readPull(client, number, { configPath: host.configPath, isWorkflow: true }), host)).result,
    );
  return combine(results);
}
