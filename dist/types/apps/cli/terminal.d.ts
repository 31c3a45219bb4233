import type { Result, Verdict } from '../../judge/result.js';
import { type Format } from '../../render/formats.js';
export declare const EXIT_CODES: Record<Verdict, number>;
export declare const useColour: () => boolean;
/** Prints a result and sets the exit code. A failure's sentence goes to standard error, and also into a machine format. */
export declare function printResult(result: Result, format: Format): Promise<void>;
/** Counts the seconds of a slow fetch on a terminal, and leaves no trace. */
export declare function withProgress<T>(work: Promise<T>): Promise<T>;
