import type { Result } from '../judge/result.js';
import type { Status } from './forge.js';
import type { GateServices } from './services.js';
export declare const PENDING: Status;
export declare const blocks: ({ verdict, mode }: Result) => boolean;
/** The commit status of one run. */
export declare class RunStatus {
    private readonly services;
    /** False where the forge refused the token's last try. The job is then the only gate. */
    isWritable: boolean;
    /** The commit that this run has marked as pending. */
    head?: string;
    /** Set while the last status that this run wrote is `pending`. */
    private pendingOn?;
    private opening;
    private readonly warnOfRefusal;
    constructor(services: GateServices);
    /** Waits for no slow work, so that a run which hangs or is killed leaves no old success standing. */
    open(head: string): Promise<void>;
    /** False where a newer run's verdict was left standing instead. */
    close(result: Result): Promise<boolean>;
    /** A failed run cannot read the thread again. A verdict that has replaced its `pending` is another run's, and newer. */
    private wasOvertaken;
    private post;
    private warn;
}
