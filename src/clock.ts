import { setTimeout } from 'node:timers/promises';

/** The time and sleeping. Tests pass a fake, so that no retry really waits. */
export interface Clock {
  now(): number;
  sleep(milliseconds: number): Promise<void>;
}

export const SYSTEM_CLOCK: Clock = { now: Date.now, sleep: (milliseconds) => setTimeout(milliseconds) };
