import { describeError } from '../errors.js';
import { combine, failedResult, type Result } from '../judge/result.js';
import { judgeDirectPush, type PushedCommit } from './direct-push.js';
import type { MergeGroup } from './forge.js';
import { type CommentMode, type GateRun, gatePull, judgeGroup } from './pulls.js';
import type { GateServices, Services } from './services.js';
import { blocks, RunStatus } from './status.js';
import { pullsToSweep } from './sweep.js';

/** What an event asks for. It only says where to look: everything is read again from the forge. */
export type Task = { isQuiet?: boolean } & (
  | { kind: 'pulls'; numbers: number[]; head?: string }
  | { kind: 'branch'; branch?: string; owner?: string; head?: string }
  | { kind: 'sweep' }
  | ({ kind: 'merge-group' } & MergeGroup)
  | { kind: 'direct-push'; branch: string; commits: PushedCommit[] }
);

interface PullToJudge {
  number: number;
  head?: string;
  isQuiet?: boolean;
}

export interface GateOptions {
  comment: CommentMode;
  failJob: boolean;
}

export interface RunOutcome {
  result: Result;
  /** The status is the gate. The job fails on a rejection only when asked to, or when no status can carry it. */
  failsJob: boolean;
}

/** Runs the gate for a task. `readOptions` is called late, so that a throw still ends in an `error` status. */
export async function runGate(task: Task, services: GateServices, readOptions: () => GateOptions): Promise<RunOutcome> {
  const { forge } = services;
  /** Runs work, and on any failure sets an `error` status if the head can be found. */
  const guarded = async (
    findHead: () => Promise<string | undefined>,
    work: (run: GateRun) => Promise<Result>,
    isQuiet = task.isQuiet,
  ): Promise<RunOutcome> => {
    const status = new RunStatus(services, isQuiet);
    try {
      const { comment, failJob } = readOptions();
      const result = await work({ ...services, status, comment });
      const isLoud = !isQuiet && (result.verdict === 'error' || failJob);
      return { result, failsJob: blocks(result) && (isLoud || !status.isWritable) };
    } catch (error) {
      const result = failedResult(describeError(error));
      status.head ??= await findHead();
      await status.close(result);
      return { result, failsJob: true };
    }
  };

  if (task.kind === 'direct-push') {
    const result = await judgeDirectPush(task.branch, task.commits, services);
    return { result, failsJob: blocks(result) };
  }
  if (task.kind === 'merge-group') {
    return guarded(
      async () => task.head,
      async (run) => {
        await run.status.open(task.head);
        const result = await judgeGroup((await forge.pullsOfGroup?.(task)) ?? [], run);
        await run.status.close(result);
        return result;
      },
    );
  }
  const outcomes: RunOutcome[] = [];
  let pulls: PullToJudge[];
  try {
    pulls = await pullsFor(task, services);
  } catch (error) {
    // The event's commit may still carry an old success.
    return guarded(
      async () => ('head' in task ? task.head : undefined),
      () => Promise.reject(error),
    );
  }
  for (const { number, head, isQuiet } of pulls) {
    if (outcomes.some(({ result }) => result.reports.some(({ source }) => source.pullRequest === number))) continue;
    const findHead = async (): Promise<string | undefined> =>
      (await forge.headOf(number).catch(() => undefined)) ?? head;
    outcomes.push(
      await guarded(
        findHead,
        async (run) => {
          // Before anything that could wait, so that an old success never stands meanwhile.
          if (head) await run.status.open(head);
          return gatePull(number, run);
        },
        isQuiet,
      ),
    );
  }
  return { result: combine(outcomes.map(({ result }) => result)), failsJob: outcomes.some(({ failsJob }) => failsJob) };
}

async function pullsFor(
  task: Task & { kind: 'pulls' | 'branch' | 'sweep' },
  services: Services,
): Promise<PullToJudge[]> {
  if (task.kind === 'sweep') return pullsToSweep(services);
  const { head } = task;
  const at = (numbers: readonly number[]): PullToJudge[] => numbers.map((number) => ({ number, head }));
  if (task.kind === 'pulls') return at(task.numbers);
  const { forge } = services;
  const named = task.branch ? await forge.pullsOfBranch(task.branch, task.owner) : [];
  if (!head || named.some((pull) => pull.head === head)) return named;
  // After a review, the event names the base repository even for a fork's branch. Only the commit tells.
  const found = await forge.pullsAtCommit(head);
  return found.length > 0 ? at(found) : named;
}
