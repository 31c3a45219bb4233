import type { Result } from '../judge/result.js';
import type { VerifyOptions } from './options.js';
/** Verifies reports against the live remote of a checkout, which it leaves as it was. Throws `CheckError` if it cannot. */
export declare function verify(options?: VerifyOptions): Promise<Result>;
