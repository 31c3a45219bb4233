import { CommanderError } from 'commander';
import { describeError } from '../../errors.js';
import { createProgram } from './program.js';

/** Runs the command line. A failure becomes one sentence and exit status 2. */
export async function run(args: readonly string[]): Promise<void> {
  try {
    await createProgram().parseAsync(args, { from: 'user' });
  } catch (error) {
    process.exitCode = error instanceof CommanderError && error.exitCode === 0 ? 0 : 2;
    if (error instanceof CommanderError) return;
    process.stderr.write(`pushproof: ${describeError(error)}\n`);
  }
}
