import PQueue from 'p-queue';
import { SYSTEM_CLOCK as clock } from '../../clock.js';
import { explain } from '../../errors.js';
import type { Status } from '../../gate/forge.js';
import type { Task } from '../../gate/run.js';
import { PENDING } from '../../gate/status.js';
import type { Account, Place } from './account.js';
import type { Logs } from './log.js';
import { KeyedQueue } from './queue.js';
import { servicesFor } from './services.js';
import { Threads } from './thread.js';
import type { Outcome } from './worker.js';

/** What one run is of: a pull request, or a merge group. */
export type Unit = Extract<Task, { kind: 'pulls' | 'merge-group' }>;

const LOOKUPS_AT_ONCE = 4;
/** After these, the sweeps go on trying. */
const RETRY_SECONDS = [5, 10, 20, 40, 80, 160, 320];

export const slugOf = ({ owner, repo }: Place): string => `${owner}/${repo}`;
const keyOf = (place: Place, unit: Unit): string =>
  `${slugOf(place)}#${unit.kind === 'pulls' ? unit.numbers : unit.head}`.toLowerCase();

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

  take(place: Place, task: Task): void {
    if (task.kind === 'merge-group') this.judge(place, task);
    // A delivery may come late, so the head that it names is not used.
    if (task.kind === 'pulls')
      for (const number of task.numbers) this.judge(place, { kind: 'pulls', numbers: [number] });
    const sha = task.kind === 'branch' && task.head;
    if (sha)
      this.lookups.add(`${slugOf(place)}@${sha}`, {
        run: () =>
          this.attempt(place, 'The pull requests of a commit could not be found.', async ({ forge }) =>
            this.take(place, { kind: 'pulls', numbers: await forge.pullsAtCommit(sha) }),
          ),
      });
  }

  /** Judges quietly, once no delivery is waiting. Nothing where a delivery's run has it in hand. */
  async judgeWhenFree(place: Place, unit: Unit): Promise<Outcome | undefined> {
    const key = keyOf(place, unit);
    const run = (): Promise<Outcome> => this.run(place, { ...unit, isQuiet: true });
    return this.retries.has(key) ? undefined : this.runs.runWhenFree(key, run);
  }

  async stop(): Promise<void> {
    await Promise.all([this.runs.stop(), this.lookups.stop(), this.marking.onIdle()]);
  }

  /** Logs a failure, and has the repository's token replaced. */
  async attempt<T>(
    place: Place,
    failure: string,
    work: (services: Awaited<ReturnType<typeof servicesFor>>) => Promise<T>,
  ): Promise<T | undefined> {
    const log = this.logs({ repository: slugOf(place) });
    try {
      return await work(await servicesFor(await this.account.connectionTo(place), log));
    } catch (error) {
      this.account.forgetToken(place);
      log.warn(`${failure} ${explain(error)}`);
      return undefined;
    }
  }

  private judge(place: Place, unit: Unit, failures = 0): void {
    const key = keyOf(place, unit);
    const run = async (): Promise<void> => {
      this.retries.delete(key);
      const seconds = (await this.run(place, unit)).hasFailed && RETRY_SECONDS[failures];
      if (!seconds) return;
      const retry = clock.sleep(seconds * 1000).then(() => {
        if (this.retries.get(key) !== retry) return;
        this.retries.delete(key);
        if (!this.runs.has(key)) this.judge(place, { ...unit, isQuiet: true }, failures + 1);
      });
      this.retries.set(key, retry);
    };
    // An old success must not stand while the run waits behind others.
    const onWait = (): Promise<void> => this.marking.add(() => this.mark(place, unit, PENDING));
    this.runs.add(key, unit.isQuiet ? { run } : { run, onWait });
  }

  private async run(place: Place, unit: Unit): Promise<Outcome> {
    const log = this.logs({ repository: slugOf(place), pull: unit.kind === 'pulls' ? unit.numbers[0] : undefined });
    let outcome: Outcome;
    try {
      const job = { connection: await this.account.connectionTo(place), task: unit, isVerbose: this.options.isVerbose };
      outcome = await this.threads.run(job, log, (repo) => this.account.tokenToRead(place, repo));
    } catch (error) {
      outcome = { text: explain(error), hasFailed: true, usage: { reads: 2, writes: 2 } };
      await this.mark(place, unit, { state: 'error', description: outcome.text });
    }
    if (outcome.hasFailed) this.account.forgetToken(place);
    log[outcome.hasFailed ? 'warn' : 'info'](outcome.text);
    return outcome;
  }

  private mark(place: Place, unit: Unit, status: Status): Promise<void> {
    return this.attempt(place, 'The status could not be set.', async ({ forge, publisher }) => {
      const head = unit.kind === 'pulls' ? await forge.headOf(unit.numbers[0] ?? 0) : unit.head;
      if (head && !(unit.isQuiet && (await publisher.hasStatus(head, status)))) await publisher.setStatus(head, status);
    });
  }
}
