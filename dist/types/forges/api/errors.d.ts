import { CheckError } from '../../errors.js';
/** A failed request, with one sentence for the user. */
export declare class RequestFailure extends CheckError {
    readonly status?: number;
    /** The token may not do this. A rate limit also answers 403, but it is an outage, not a refusal. */
    readonly isRefusal: boolean;
    constructor(error: unknown, forge: string);
}
export declare const statusOf: (error: unknown) => number | undefined;
/** For `catch`: what is not there is no failure. */
export declare function ifMissing(error: unknown): undefined;
export declare const isRefusal: (error: unknown) => boolean;
