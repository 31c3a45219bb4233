import type { SearchableRepository } from '../repository/repository.js';
import type { Policy, ResolvedReport, Submission, Target } from './types.js';
/** Gives each citation its state, each claim its commits, and each report its evidence tip and its time. */
export declare function resolve(repository: SearchableRepository, target: Target, submissions: readonly Submission[], policyOf: (submission: Submission) => Policy): Promise<ResolvedReport[]>;
