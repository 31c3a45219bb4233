import { type Config } from '../config/config.js';
import type { PullRequest } from './forge.js';
import type { Services } from './services.js';
import { type Judgement } from './verdict.js';
/** Judges a whole pull request afresh, and writes nothing. Git is not touched where there is nothing to verify. */
export declare function judgePull(pull: PullRequest, services: Services): Promise<Judgement>;
export declare function judgeUnder(config: Config, pull: PullRequest, services: Services): Promise<Judgement>;
