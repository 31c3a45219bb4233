import type { Config } from '../config/config.js';
import { type Result } from '../judge/result.js';
import { type Logger } from '../log.js';
import type { Report } from '../report/types.js';
import type { SearchContext } from '../resolve/locate.js';
import type { Submission } from '../resolve/types.js';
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
/** Verifies reports against the live remote of a checkout, which it leaves as it was. Throws `CheckError` if it cannot. */
export declare function verify(options?: VerifyOptions): Promise<Result>;
/** A text as it would be posted now. A signature in it outranks the `agent` that is thought to have written it. */
export declare function asSubmission(parsed: Report, config: Config, agent?: string): Submission;
export declare function judgeHere(context: SearchContext, submissions: readonly Submission[], config: Config, log: Logger): Promise<Result>;
