import { CommanderError } from 'commander';
import { CheckError, messageOf } from '../errors.js';
import { createProgram } from './program.js';

/** Runs the command line. A failure becomes one sentence and exit status 2. */
export async function run(): Promise<void> {
  try {
    await createProgram().parseAsync();
  } catch (error) {
    process.exitCode = error instanceof CommanderError && error.exitCode === 0 ? 0 : 2;
    if (error instanceof CommanderError) return;
    const message =
      error instanceof CheckError
        ? error.message
        : `Failed unexpectedly (${messageOf(error)}); run again, and report it if it persists.`;
    process.stderr.write(`pushproof: ${message}\n`);
  }
}
