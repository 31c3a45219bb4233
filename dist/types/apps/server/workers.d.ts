import type { Logger } from '../../log.js';
import type { Job } from './worker.js';
/** Removes this process's scratch repositories, and those that a killed server left. */
export declare function removeScratch(): void;
/** Threads that are kept between jobs. The queue bounds how many there are. */
export declare class Workers {
    private readonly idle;
    /** The outcome in a few words. Throws if the thread crashed, or ran out of time or memory. */
    run(job: Omit<Job, 'temporaryDirectory'>, log: Logger): Promise<string>;
    private start;
}
