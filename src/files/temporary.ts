import { existsSync, readdirSync, rmSync } from 'node:fs';
import { basename, dirname, join } from 'node:path';
import { codeOf } from '../errors.js';

/** The form that `atomically` keeps whole when it shortens a long name. Our ten digits are the writer's process id. */
const SUFFIX = /\.tmp-(\d{10})[\da-f]{6}$/;

export const temporaryPathFor = (path: string): string =>
  `${path}.tmp-${String(process.pid).padStart(10, '0')}${Date.now().toString(16).slice(-6)}`;

export const isTemporary = (path: string): boolean => SUFFIX.test(path);

/** Whether another process has this id. */
export function isRunning(pid: number): boolean {
  try {
    // Signal 0 only asks.
    return pid !== process.pid && process.kill(pid, 0);
  } catch (error) {
    return codeOf(error) === 'EPERM';
  }
}

/** Removes the temporary files that killed writers of this file left beside it. */
export function removeLeftovers(path: string): void {
  const folder = dirname(path);
  for (const name of existsSync(folder) ? readdirSync(folder) : []) {
    const isOfPath = isTemporary(name) && name.replace(SUFFIX, '') === basename(path);
    if (isOfPath && !isRunning(Number(SUFFIX.exec(name)?.[1]))) rmSync(join(folder, name), { force: true });
  }
}
