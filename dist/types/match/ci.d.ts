import type { Subject } from '../report/types.js';
import type { BackedClaim, Check, ResolvedReport } from '../resolve/types.js';
import { type ClaimContext, type Match } from './types.js';
/** The checks that a result is about: those of the claim's own commit, else of the one at which the report was written. */
export declare function checksFor({ commits, backing }: BackedClaim, { evidence, locations, timing, target }: ResolvedReport): Promise<{
    sha: string;
    checks: Check[];
} | undefined>;
/** The jobs that run what a claim says passes. Where no job is named for tests, any that may run them stands in. */
export declare function jobsThatRun(claim: string, checks: readonly Check[]): Check[];
export declare function matchCi({ text }: Subject, context: ClaimContext): Promise<Match>;
