import type { Target } from '../resolve/types.js';
import type { PullRequest } from './forge.js';
import type { Services } from './services.js';
/** The pull request's branch, with its past. */
export declare function targetOf(pull: PullRequest, services: Services, isHandoffPath: Target['isHandoffPath']): Promise<Target>;
