import type { OpenPull } from './forge.js';
import type { Services } from './services.js';

/** Each takes about ten of the thousand requests that a workflow's token has in an hour. */
const MAX_SWEPT = 25;
/** A run that is pending for longer was killed. */
export const RUN_MS = 10 * 60_000;
/** A commit takes a thousand statuses, so a lasting error is not tried for ever. */
const RETRY_MS = 24 * 60 * 60_000;

/** Whether a pull request changed since its status. A `pending` one is given `runMs` to finish. */
export function isDue({ changedAt, status }: OpenPull, now: number, runMs = RUN_MS): boolean {
  if (!status || changedAt >= status.at) return true;
  return status.state === 'pending' ? now - status.at >= runMs : status.state === 'error' && now - changedAt < RETRY_MS;
}

/** The open pull requests that changed since their status. The runs for such a change may be waiting for approval. */
export async function pullsToSweep({ forge, clock, log }: Services): Promise<OpenPull[]> {
  const due = (await forge.openPulls()).filter((pull) => isDue(pull, clock.now()));
  if (due.length > MAX_SWEPT)
    log.warn(`${due.length} pull requests have changed. All but ${MAX_SWEPT} wait for the next sweep.`);
  // An old success is what lets a false report be merged.
  const isGreen = ({ status }: OpenPull): number => Number(status?.state === 'success');
  return due.toSorted((one, other) => isGreen(other) - isGreen(one)).slice(0, MAX_SWEPT);
}
