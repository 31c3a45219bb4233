import type { Logger } from '../../log.js';
/** Gives a logger whose lines carry these fields. */
export type Logs = (fields?: Record<string, unknown>) => Logger;
/** One JSON object a line, on standard output. No line holds one of the `secrets`, or a credential of a known form. */
export declare function createLogs(isVerbose: boolean, secrets: readonly string[]): Logs;
