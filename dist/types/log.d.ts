export interface Logger {
    /** Requests, git calls and decisions. Shown only under `--verbose` or `RUNNER_DEBUG`. */
    debug(message: string): void;
    info(message: string): void;
    warn(message: string): void;
}
/** A logger that drops everything. It has `error` so that Octokit accepts it. */
export declare const SILENT: {
    debug(): void;
    info(): void;
    warn(): void;
    error(): void;
};
