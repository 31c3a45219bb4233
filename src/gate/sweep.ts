import { mapAll } from '../collections.js';
import { digestOf } from '../text/digest.js';
import type { Forge, OpenPull } from './forge.js';
import type { Services } from './services.js';

/** Each takes about ten of the thousand requests that a workflow's token has in an hour. */
const MAX_SWEPT = 25;
/** A run that is pending for longer was killed. */
export const RUN_MS = 10 * 60_000;
const HOUR_MS = 60 * 60_000;

export const isGreen = ({ status }: OpenPull): boolean => status?.state === 'success';

/** Whether the forge says that a pull request changed since its status, or its run was killed. */
const hasMoved = ({ changedAt, status }: OpenPull, now: number): boolean =>
  !status || changedAt >= status.at || (status.state === 'pending' && now - status.at >= RUN_MS);

/**
 * The open pull requests that changed since their status, the green ones first: the runs for such a change may be waiting
 * for approval. An edit, a deletion or the end of a check may leave no trace, so the others take turns in a quiet run.
 */
export async function pullsToSweep({ forge, clock, log }: Services): Promise<(OpenPull & { isQuiet?: boolean })[]> {
  const [open, now] = [await forge.openPulls(), clock.now()];
  const moved = open.filter((pull) => hasMoved(pull, now));
  if (moved.length > MAX_SWEPT)
    log.warn(`${moved.length} pull requests have changed. All but ${MAX_SWEPT} wait for the next sweep.`);
  const resting = open.filter((pull) => !moved.includes(pull) && (isGreen(pull) || pull.status?.state === 'error'));
  const turn = (Math.floor(now / HOUR_MS) * Math.max(1, MAX_SWEPT - moved.length)) % Math.max(1, resting.length);
  return [
    ...moved.toSorted((one, other) => Number(isGreen(other)) - Number(isGreen(one))),
    ...[...resting.slice(turn), ...resting.slice(0, turn)].map((pull) => ({ ...pull, isQuiet: true })),
  ].slice(0, MAX_SWEPT);
}

/** For each pull request, a digest of all that its verdict rests on besides git. */
export async function fingerprintsOf(numbers: readonly number[], forge: Forge): Promise<Map<number, string>> {
  const pulls = await (forge.readPulls?.(numbers) ?? mapAll(numbers, (number) => forge.readPull(number)));
  const checks = await forge.checks(pulls.map(({ head }) => head));
  return new Map(
    pulls.map(({ summaries: _summaries, base, ...pull }) => [
      pull.number,
      digestOf(JSON.stringify([pull, base.name, checks.get(pull.head)])),
    ]),
  );
}
