import type { Answer } from '../../agent/answer.js';

export function printAnswer({ text, isRefusal }: Answer): void {
  (isRefusal ? process.stderr : process.stdout).write(text);
  process.exitCode = isRefusal ? 1 : 0;
}
