import { CheckError, describeError } from '../errors.js';
import { combine, failedResult, type Result } from '../judge/result.js';
import { renderMarkdown } from '../render/markdown.js';
import { asComment, SUMMARY_MARKER } from '../report/markers.js';
import { hasChanged } from './changes.js';
import type { PullRequest } from './forge.js';
import { judgePull } from './judge-pull.js';
import { recallMemory, storeMemory } from './memory.js';
import type { GateServices, Services } from './services.js';
import { blocks, type RunStatus } from './status.js';
import type { Judgement } from './verdict.js';

export type CommentMode = 'always' | 'on-failure' | 'never';

export interface GateRun extends GateServices {
  status: RunStatus;
  comment: CommentMode;
}

const MAX_COMMENT_LENGTH = 60_000;
const MAX_ROUNDS = 4;

/**
 * The pull requests on one head that decide its status. A closed one does not count beside an open one, and nor does a
 * fork beside the repository that the commit came from, or anyone could block a pull request by opening its twin.
 */
function deciding(pulls: readonly PullRequest[]): PullRequest[] {
  const open = pulls
    .filter(({ isOpen }) => isOpen || pulls.length === 1)
    .sort((one, other) => one.number - other.number);
  const origin = open.find(({ slug, headSlug }) => slug === headSlug) ?? open[0];
  return open.filter(({ headSlug }) => headSlug === origin?.headSlug);
}

async function judge(pull: PullRequest, services: Services): Promise<Judgement> {
  try {
    return await judgePull(pull, services);
  } catch (error) {
    return {
      result: { ...failedResult(describeError(error)), branch: pull.branch, head: pull.head },
      memory: recallMemory(pull.summaries[0]?.body),
    };
  }
}

/**
 * Judges a pull request and its twins, and publishes the verdict. The thread is read again before that and after it, so
 * that a slow run never leaves a verdict on text that has changed.
 */
export async function gatePull(number: number, run: GateRun): Promise<Result> {
  const { forge, status, log } = run;
  const read = async (): Promise<PullRequest[]> => {
    const pull = await forge.readPull(number, async (head) => (head === status.head ? undefined : status.open(head)));
    return [pull, ...(await Promise.all(pull.twins.map((twin) => forge.readPull(twin))))];
  };
  let pulls = await read();
  for (let round = 0; round < MAX_ROUNDS; round++) {
    if (round > 0) log.debug('The pull request changed while it was being checked, so it is judged again.');
    const judged: Judgement[] = [];
    for (const pull of pulls) judged.push(await judge(pull, run));
    const before = pulls;
    const counted = deciding(pulls);
    const result = combine(
      judged.filter((_, at) => counted.includes(before[at] as PullRequest)).map((each) => each.result),
    );
    if (result.verdict === 'error') {
      if (await status.close(result)) await publishSummaries(pulls, judged, run);
      return result;
    }
    pulls = await read();
    if (hasChanged(before, pulls, judged[0]?.agents)) continue;
    await Promise.all([status.close(result), publishSummaries(pulls, judged, run)]);
    if (!status.isWritable) return result;
    pulls = await read();
    if (!hasChanged(before, pulls, judged[0]?.agents)) {
      // Two runs at once may each have created a summary.
      if (pulls.some(({ summaries }) => summaries.length > 1)) await publishSummaries(pulls, judged, run);
      return result;
    }
    if (status.head) await status.open(status.head);
  }
  throw new CheckError(
    'The pull request kept changing while it was being checked; comment `/pushproof recheck` once it is quiet.',
  );
}

async function publishSummaries(
  pulls: readonly PullRequest[],
  judged: readonly Judgement[],
  { publisher, log, comment }: GateRun,
): Promise<void> {
  if (comment === 'never') return;
  const blocking = pulls
    .filter((pull, at) => deciding(pulls).includes(pull) && judged[at] && blocks(judged[at].result))
    .map(({ number }) => number);
  for (const [at, pull] of pulls.entries()) {
    const { result, memory } = judged[at] as Judgement;
    const markdown = renderMarkdown(result, {
      limit: MAX_COMMENT_LENGTH,
      blockedBy: blocking.filter((number) => number !== pull.number),
    });
    const mayCreate =
      result.verdict === 'rejected' ||
      (comment === 'always' &&
        (result.verdict === 'verified' ||
          result.waiver !== undefined ||
          [result, ...result.reports].some(({ findings }) => findings.some(({ severity }) => severity === 'warning'))));
    await publisher
      .writeSummary(pull, `${asComment(SUMMARY_MARKER)}\n${markdown}\n${storeMemory(memory)}`, mayCreate)
      .catch((error: unknown) => log.warn(`The summary comment could not be written. ${describeError(error)}`));
  }
}

/** Judges the pull requests of a merge group again. Their comments are left to their own runs. */
export async function judgeGroup(numbers: readonly number[], services: Services): Promise<Result> {
  if (numbers.length === 0)
    throw new CheckError('The merge group names no pull request; remove it from the queue and add it again.');
  const results: Result[] = [];
  for (const number of numbers) results.push((await judge(await services.forge.readPull(number), services)).result);
  return combine(results);
}
