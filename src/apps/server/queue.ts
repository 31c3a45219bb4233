import PQueue from 'p-queue';

/** Runs a bounded number of jobs, and one at a time for each key. A burst for one key becomes one more run. */
export class KeyedQueue {
  private readonly queue: PQueue;
  /** The newest job of each key that has not started. */
  private readonly waiting = new Map<string, () => Promise<void>>();
  private readonly running = new Set<string>();

  constructor(concurrency: number) {
    this.queue = new PQueue({ concurrency });
  }

  has(key: string): boolean {
    return this.waiting.has(key) || this.running.has(key);
  }

  /** Whether a new job would have to wait for others. */
  get isFull(): boolean {
    return this.queue.pending + this.queue.size >= this.queue.concurrency;
  }

  /** `job` must not throw. Those of a higher `priority` go first. */
  add(key: string, job: () => Promise<void>, priority = 0): void {
    const isKnown = this.has(key);
    this.waiting.set(key, job);
    if (!isKnown) this.schedule(key, priority);
  }

  /** Drops what is waiting, and resolves once nothing runs. */
  stop(): Promise<void> {
    this.queue.pause();
    return this.queue.onPendingZero();
  }

  private schedule(key: string, priority: number): void {
    void this.queue.add(
      async () => {
        const job = this.waiting.get(key);
        this.waiting.delete(key);
        this.running.add(key);
        await job?.();
        this.running.delete(key);
        if (this.waiting.has(key)) this.schedule(key, 0);
      },
      { priority },
    );
  }
}
