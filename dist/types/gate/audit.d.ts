import type { AuditedPull } from '../judge/audit.js';
import type { PullRequest } from './forge.js';
import type { Services } from './services.js';
export type Verdicts = Omit<AuditedPull, 'repository'>;
export declare const unjudged: (number: number, url: string, error: unknown) => Verdicts;
/** Judges a past pull request under each `proof`, and writes nothing. */
export declare function auditPull(pull: PullRequest, url: string, services: Services): Promise<Verdicts>;
