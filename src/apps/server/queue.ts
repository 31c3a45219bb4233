import PQueue from 'p-queue';

/** Neither function may throw. */
export interface Work {
  run(): Promise<void>;
  /** Called when it has to wait. It runs only once this has finished. */
  onWait?(): Promise<void>;
}

interface Waiting {
  work: Work;
  notified?: Promise<unknown>;
}

/** Runs a bounded number of jobs, and one at a time for each key. A burst for one key becomes one more run. */
export class KeyedQueue {
  private readonly queue: PQueue;
  /** The newest job of each key that has not started. */
  private readonly waiting = new Map<string, Waiting>();
  private readonly running = new Map<string, Work>();

  constructor(concurrency: number) {
    this.queue = new PQueue({ concurrency });
  }

  has(key: string): boolean {
    return this.waiting.has(key) || this.running.has(key);
  }

  add(key: string, work: Work): void {
    const [isKnown, running] = [this.has(key), this.running.get(key)];
    const notified = this.waiting.get(key)?.notified;
    // A running job that has an `onWait` has already marked its key as pending.
    const mustWait = running ? !running.onWait : isKnown || this.isFull;
    this.waiting.set(key, { work, notified: notified ?? (mustWait ? work.onWait?.() : undefined) });
    if (!isKnown) this.schedule(key);
  }

  /** Runs once the queue has a free slot. Undefined if the key has another job by then. */
  async runWhenFree<T>(key: string, run: () => Promise<T>): Promise<T | undefined> {
    while (this.isFull) await new Promise<void>((resolve) => this.queue.once('next', resolve));
    return this.has(key) ? undefined : new Promise((resolve) => this.add(key, { run: () => run().then(resolve) }));
  }

  /** Drops what is waiting, and resolves once nothing runs. */
  stop(): Promise<void> {
    this.queue.pause();
    return this.queue.onPendingZero();
  }

  private get isFull(): boolean {
    return this.queue.pending + this.queue.size >= this.queue.concurrency;
  }

  private schedule(key: string): void {
    void this.queue.add(async () => {
      const { work, notified } = this.waiting.get(key) as Waiting;
      this.waiting.delete(key);
      this.running.set(key, work);
      await notified;
      await work.run();
      this.running.delete(key);
      const further = this.waiting.get(key);
      if (!further) return;
      if (this.queue.size > 0) further.notified = Promise.all([further.notified, further.work.onWait?.()]);
      this.schedule(key);
    });
  }
}
