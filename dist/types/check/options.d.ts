import type { Logger } from '../log.js';
export interface VerifyOptions {
    /** Any folder of the checkout. Default: the working directory. */
    repo?: string;
    /** A report's text, judged as of now. */
    report?: string | Uint8Array;
    /** Report files. With neither these nor `report`, the checkout's handoff files are judged. */
    files?: readonly string[];
    remote?: string;
    /** Default: the checkout's own branch. */
    branch?: string;
    /** Wraps each fetch, for a progress display. */
    onFetch?: <T>(work: Promise<T>) => Promise<T>;
    /** Gets warnings, and a debug line for each git call and each decision. */
    log?: Logger;
}
