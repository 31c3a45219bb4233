export interface Logger {
  /** Requests, git calls and decisions. Shown only under `--verbose` or `RUNNER_DEBUG`. */
  debug(message: string): void;
  info(message: string): void;
  warn(message: string): void;
}

export const SILENT: Logger = { debug() {}, info() {}, warn() {} };
