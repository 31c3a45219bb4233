/** Runs a bounded number of jobs, and one at a time for each key. A burst for one key becomes one more run. */
export declare class KeyedQueue {
    private readonly queue;
    /** The newest job of each key that has not started. */
    private readonly waiting;
    private readonly running;
    constructor(concurrency: number);
    has(key: string): boolean;
    /** Whether a new job would have to wait for others. */
    get isFull(): boolean;
    /** `job` must not throw. Those of a higher `priority` go first. */
    add(key: string, job: () => Promise<void>, priority?: number): void;
    /** Drops what is waiting, and resolves once nothing runs. */
    stop(): Promise<void>;
    private schedule;
}
