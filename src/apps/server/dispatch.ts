import PQueue from 'p-queue';
import { SYSTEM_CLOCK as clock } from '../../clock.js';
import { describeError } from '../../errors.js';
import type { Status } from '../../gate/forge.js';
import type { Task } from '../../gate/run.js';
import { PENDING } from '../../gate/status.js';
import type { Account, RepoRef } from './account.js';
import type { Logs } from './log.js';
import { KeyedQueue } from './queue.js';
import { servicesFor } from './services.js';
import { Threads } from './thread.js';
import type { JobResult } from './worker.js';

/** What one run is of: a pull request, or a merge group. */
export type GateTask = Extract<Task, { kind: 'pulls' | 'merge-group' }>;

const LOOKUPS_AT_ONCE = 4;
/** After these, the sweeps go on trying. */
const RETRY_SECONDS = [5, 10, 20, 40, 80, 160, 320];

export const slugOf = ({ owner, repo }: RepoRef): string => `${owner}/${repo}`;
const keyOf = (repoRef: RepoRef, gateTask: GateTask): string =>
  `${slugOf(repoRef)}#${gateTask.kind === 'pulls' ? gateTask.numbers : gateTask.head}`.toLowerCase();

/** Turns deliveries, and what a sweep finds, into runs of the gate. */
export class Dispatcher {
  private readonly runs: KeyedQueue;
  private readonly lookups = new KeyedQueue(LOOKUPS_AT_ONCE);
  private readonly marking = new PQueue({ concurrency: LOOKUPS_AT_ONCE });
  private readonly retries = new Map<string, Promise<void>>();

  constructor(
    private readonly account: Account,
    private readonly logs: Logs,
    private readonly options: { concurrency: number; isVerbose: boolean },
    private readonly threads: Pick<Threads, 'run'> = new Threads(),
  ) {
    this.runs = new KeyedQueue(options.concurrency);
  }

  take(repoRef: RepoRef, task: Task): void {
    if (task.kind === 'merge-group') this.judge(repoRef, task);
    // A delivery may come late, so the head that it names is not used.
    if (task.kind === 'pulls')
      for (const number of task.numbers) this.judge(repoRef, { kind: 'pulls', numbers: [number] });
    const sha = task.kind === 'branch' && task.head;
    if (sha)
      this.lookups.add(`${slugOf(repoRef)}@${sha}`, {
        run: () =>
          this.attempt(repoRef, 'The pull requests of a commit could not be found.', async ({ forge }) =>
            this.take(repoRef, { kind: 'pulls', numbers: await forge.pullsAtCommit(sha) }),
          ),
      });
  }

  /** Judges once no delivery is waiting, without a pending status. Undefined if a delivery's run already covers it. */
  async judgeWhenFree(repoRef: RepoRef, gateTask: GateTask): Promise<JobResult | undefined> {
    const key = keyOf(repoRef, gateTask);
    const run = (): Promise<JobResult> => this.run(repoRef, { ...gateTask, isQuiet: true });
    return this.retries.has(key) ? undefined : this.runs.runWhenFree(key, run);
  }

  async stop(): Promise<void> {
    await Promise.all([this.runs.stop(), this.lookups.stop(), this.marking.onIdle()]);
  }

  /** Runs work on a repository. A failure is logged, and the repository's token is renewed. */
  async attempt<T>(
    repoRef: RepoRef,
    failure: string,
    work: (services: Awaited<ReturnType<typeof servicesFor>>) => Promise<T>,
  ): Promise<T | undefined> {
    const log = this.logs({ repository: slugOf(repoRef) });
    try {
      return await work(await servicesFor(await this.account.connectionTo(repoRef), log));
    } catch (error) {
      this.account.forgetToken(repoRef);
      log.warn(`${failure} ${describeError(error)}`);
      return undefined;
    }
  }

  private judge(repoRef: RepoRef, gateTask: GateTask, failures = 0): void {
    const key = keyOf(repoRef, gateTask);
    const run = async (): Promise<void> => {
      this.retries.delete(key);
      const seconds = (await this.run(repoRef, gateTask)).hasFailed && RETRY_SECONDS[failures];
      if (!seconds) return;
      const retry = clock.sleep(seconds * 1000).then(() => {
        if (this.retries.get(key) !== retry) return;
        this.retries.delete(key);
        if (!this.runs.has(key)) this.judge(repoRef, { ...gateTask, isQuiet: true }, failures + 1);
      });
      this.retries.set(key, retry);
    };
    // An old success must not stand while the run waits behind others.
    const onWait = (): Promise<void> => this.marking.add(() => this.mark(repoRef, gateTask, PENDING));
    this.runs.add(key, gateTask.isQuiet ? { run } : { run, onWait });
  }

  private async run(repoRef: RepoRef, gateTask: GateTask): Promise<JobResult> {
    const log = this.logs({
      repository: slugOf(repoRef),
      pull: gateTask.kind === 'pulls' ? gateTask.numbers[0] : undefined,
    });
    let outcome: JobResult;
    try {
      const job = {
        connection: await this.account.connectionTo(repoRef),
        task: gateTask,
        isVerbose: this.options.isVerbose,
      };
      outcome = await this.threads.run(job, log, (repo) => this.account.tokenToRead(repoRef, repo));
    } catch (error) {
      outcome = { text: describeError(error), hasFailed: true, usage: { reads: 2, writes: 2 } };
      await this.mark(repoRef, gateTask, { state: 'error', description: outcome.text });
    }
    if (outcome.hasFailed) this.account.forgetToken(repoRef);
    log[outcome.hasFailed ? 'warn' : 'info'](outcome.text);
    return outcome;
  }

  private mark(repoRef: RepoRef, gateTask: GateTask, status: Status): Promise<void> {
    return this.attempt(repoRef, 'The status could not be set.', async ({ forge, publisher }) => {
      const head = gateTask.kind === 'pulls' ? await forge.headOf(gateTask.numbers[0] ?? 0) : gateTask.head;
      if (head && !(gateTask.isQuiet && (await publisher.hasStatus(head, status))))
        await publisher.setStatus(head, status);
    });
  }
}
