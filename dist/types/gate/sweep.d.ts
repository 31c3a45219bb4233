import type { OpenPull } from './forge.js';
import type { Services } from './services.js';
/** A run that is pending for longer was killed. */
export declare const RUN_MS: number;
/** Whether a pull request changed since its status. A `pending` one is given `runMs` to finish. */
export declare function isDue({ changedAt, status }: OpenPull, now: number, runMs?: number): boolean;
/** The open pull requests that changed since their status. The runs for such a change may be waiting for approval. */
export declare function pullsToSweep({ forge, clock, log }: Services): Promise<OpenPull[]>;
