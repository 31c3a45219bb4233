import PQueue from 'p-queue';
import { explain } from '../../errors.js';
import type { Status } from '../../gate/forge.js';
import type { Task } from '../../gate/run.js';
import type { GateServices } from '../../gate/services.js';
import { PENDING } from '../../gate/status.js';
import { isDue } from '../../gate/sweep.js';
import type { Account, Place } from './account.js';
import type { Logs } from './log.js';
import { KeyedQueue } from './queue.js';
import { servicesFor } from './services.js';
import { Workers } from './workers.js';

/** What one judgement is of: a pull request, or a merge group. */
type Unit = Extract<Task, { kind: 'pulls' | 'merge-group' }>;

const LOOKUPS_AT_ONCE = 4;
/** What a sweep finds waits for what a delivery asks for. */
const SWEPT = -1;

const slugOf = ({ owner, repo }: Place): string => `${owner}/${repo}`;

/** Turns deliveries and sweeps into runs of the gate. */
export class Dispatcher {
  private readonly judgements: KeyedQueue;
  private readonly lookups = new KeyedQueue(LOOKUPS_AT_ONCE);
  private readonly marking = new PQueue({ concurrency: LOOKUPS_AT_ONCE });
  private readonly marks = new Map<string, Promise<void>>();
  private readonly workers = new Workers();

  constructor(
    private readonly account: Account,
    private readonly logs: Logs,
    private readonly options: { concurrency: number; isVerbose: boolean },
  ) {
    this.judgements = new KeyedQueue(options.concurrency);
  }

  take(place: Place, task: Task): void {
    if (task.kind === 'merge-group') this.judge(place, task);
    // A delivery may come late, so the head that it names is not used.
    if (task.kind === 'pulls')
      for (const number of task.numbers) this.judge(place, { kind: 'pulls', numbers: [number] });
    const sha = task.kind === 'branch' && task.head;
    if (sha)
      this.lookups.add(`${slugOf(place)}@${sha}`, () =>
        this.attempt(place, 'The pull requests of a commit could not be found.', async ({ forge }) =>
          this.take(place, { kind: 'pulls', numbers: await forge.pullsAtCommit(sha) }),
        ),
      );
  }

  /** Judges what changed since its status. A `pending` one is given `runMs` for another instance to finish it. */
  async sweep(runMs?: number): Promise<void> {
    const places = await this.account
      .places()
      .catch((error: unknown) => this.logs().warn(`The sweep failed. ${explain(error)}`));
    for (const place of places ?? [])
      await this.attempt(place, 'The sweep left it out.', async ({ forge, clock }) => {
        for (const { number } of (await forge.openPulls()).filter((pull) => isDue(pull, clock.now(), runMs)))
          this.judge(place, { kind: 'pulls', numbers: [number] }, SWEPT);
      });
  }

  async stop(): Promise<void> {
    await Promise.all([this.judgements.stop(), this.lookups.stop(), this.marking.onIdle()]);
  }

  private judge(place: Place, unit: Unit, priority?: number): void {
    const key = `${slugOf(place)}#${unit.kind === 'pulls' ? unit.numbers : unit.head}`.toLowerCase();
    const isKnown = this.judgements.has(key);
    if (isKnown && priority === SWEPT) return;
    // An old success must not stand while the run waits behind others. One that is running reads the thread again itself.
    if (!isKnown && this.judgements.isFull)
      this.marks.set(
        key,
        this.marking.add(() => this.mark(place, unit, PENDING)),
      );
    this.judgements.add(key, () => this.run(key, place, unit), priority);
  }

  private async run(key: string, place: Place, unit: Unit): Promise<void> {
    await this.marks.get(key);
    this.marks.delete(key);
    const log = this.logs({ repository: slugOf(place), pull: unit.kind === 'pulls' ? unit.numbers[0] : undefined });
    try {
      const connection = await this.account.connectionTo(place);
      log.info(await this.workers.run({ connection, task: unit, isVerbose: this.options.isVerbose }, log));
    } catch (error) {
      log.warn(explain(error));
      await this.mark(place, unit, { state: 'error', description: explain(error) });
    }
  }

  private mark(place: Place, unit: Unit, status: Status): Promise<void> {
    return this.attempt(place, 'The status could not be set.', async ({ forge, publisher }) => {
      const head = unit.kind === 'pulls' ? await forge.headOf(unit.numbers[0] ?? 0) : unit.head;
      if (head) await publisher.setStatus(head, status);
    });
  }

  private async attempt(place: Place, failure: string, work: (services: GateServices) => Promise<void>): Promise<void> {
    const log = this.logs({ repository: slugOf(place) });
    try {
      await work(await servicesFor(await this.account.connectionTo(place), log));
    } catch (error) {
      log.warn(`${failure} ${explain(error)}`);
    }
  }
}
