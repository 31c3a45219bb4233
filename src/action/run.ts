import { DEFAULT_CONFIG } from '../config/config.js';
import { parseConfig } from '../config/parse.js';
import { type Client, explain } from '../github/client.js';
import { withoutPullRequest } from '../github/commits.js';
import { readConfigFile } from '../github/config-file.js';
import { pullsOfGroup, readPullState } from '../github/find-pulls.js';
import { createHost } from '../github/host.js';
import { judgeDirectPush } from '../verify/direct-push.js';
import { combine, failedResult, type Result } from '../verify/result.js';
import type { Task } from './event.js';
import { blocks, Gate } from './gate.js';
import { readInputs } from './inputs.js';
import { gatePull, judgeGroup, type Run } from './pulls.js';

export interface Job {
  client: Client;
  runUrl: string;
  name: string;
  temporaryDirectory: string;
}

export interface Outcome {
  result: Result;
  /** The status is the gate. The job fails on a rejection only when asked to, or when no status can carry it. */
  failsJob: boolean;
}

export async function perform(task: Task, job: Job): Promise<Outcome> {
  const { client, temporaryDirectory } = job;
  if (task.kind === 'direct-push') {
    const { configPath } = readInputs();
    const text = await readConfigFile(client, configPath);
    const config = text === undefined ? DEFAULT_CONFIG : parseConfig(text, configPath);
    const result = await judgeDirectPush(task.branch, task.commits, config, (shas) => withoutPullRequest(client, shas));
    return { result, failsJob: blocks(result) };
  }
  if (task.kind === 'merge-group') {
    return guarded(
      job,
      async () => task.head,
      async (run) => {
        await run.gate.open(task.head);
        const result = await judgeGroup(await pullsOfGroup(client, task, temporaryDirectory), run);
        await run.gate.close(result);
        return result;
      },
    );
  }
  const outcomes: Outcome[] = [];
  for (const number of task.numbers) {
    if (outcomes.some(({ result }) => result.reports.some(({ source }) => source.pullRequest === number))) continue;
    const findHead = async (): Promise<string | undefined> =>
      (await readPullState(client, number).catch(() => undefined))?.head ?? task.head;
    outcomes.push(await guarded(job, findHead, (run) => gatePull(number, run)));
  }
  return { result: combine(outcomes.map(({ result }) => result)), failsJob: outcomes.some(({ failsJob }) => failsJob) };
}

/** Whatever goes wrong, the commit ends with an `error` status, if any way to it is left. */
async function guarded(
  { client, runUrl, name, temporaryDirectory }: Job,
  findHead: () => Promise<string | undefined>,
  work: (run: Run) => Promise<Result>,
): Promise<Outcome> {
  const gate = new Gate(client, runUrl);
  try {
    const inputs = readInputs();
    const host = createHost(client, { configPath: inputs.configPath, ownJob: name, temporaryDirectory });
    const result = await work({ client, host, gate, inputs });
    return { result, failsJob: blocks(result) && (result.verdict === 'error' || inputs.failJob || !gate.isWritable) };
  } catch (error) {
    const result = failedResult(explain(error));
    gate.head ??= await findHead();
    await gate.close(result);
    return { result, failsJob: true };
  }
}
