import type { Logger } from '../../log.js';

const write = (text: string): void => void process.stderr.write(`pushproof: ${text}\n`);

/** A logger that writes to standard error, so that a command's output can be piped. */
export const terminalLog = (isVerbose = false): Logger => ({
  debug: (text) => (isVerbose || process.env.RUNNER_DEBUG === '1' ? write(`debug: ${text}`) : undefined),
  info: write,
  warn: (text) => write(`warning: ${text}`),
});
