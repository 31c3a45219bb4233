import type { Agent } from '../report/authors/agents.js';
import type { PullRequest } from './forge.js';
/** Whether a verdict on `before` may not hold for `after`. Conversation and other bots' progress notes do not count. */
export declare const hasChanged: (before: readonly PullRequest[], after: readonly PullRequest[], agents?: readonly Agent[]) => boolean;
