import { CommanderError } from 'commander';
import { CheckError, codeOf, messageOf } from '../errors.js';
import { createProgram } from './program.js';

// A closed pipe, as after `| head`, is the reader's choice and no failure.
process.stdout.on('error', (error) => process.exit(codeOf(error) === 'EPIPE' ? process.exitCode : 2));

createProgram()
  .parseAsync()
  .catch((error: unknown) => {
    process.exitCode = error instanceof CommanderError && error.exitCode === 0 ? 0 : 2;
    if (error instanceof CommanderError) return;
    const message =
      error instanceof CheckError
        ? error.message
        : `Failed unexpectedly (${messageOf(error)}); run again, and report it if it persists.`;
    process.stderr.write(`pushproof: ${message}\n`);
  });
