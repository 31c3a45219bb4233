import type { Task } from '../../gate/run.js';
import type { Account, Place } from './account.js';
import type { Logs } from './log.js';
/** Turns deliveries and sweeps into runs of the gate. */
export declare class Dispatcher {
    private readonly account;
    private readonly logs;
    private readonly options;
    private readonly judgements;
    private readonly lookups;
    private readonly marking;
    private readonly marks;
    private readonly workers;
    constructor(account: Account, logs: Logs, options: {
        concurrency: number;
        isVerbose: boolean;
    });
    take(place: Place, task: Task): void;
    /** Judges what changed since its status. A `pending` one is given `runMs` for another instance to finish it. */
    sweep(runMs?: number): Promise<void>;
    stop(): Promise<void>;
    private judge;
    private run;
    private mark;
    private attempt;
}
