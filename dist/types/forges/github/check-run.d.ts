import type { Publisher } from '../../gate/forge.js';
import type { Client } from '../api/client.js';
/** Gives each verdict as a check run too. A ruleset can only name an App as the status's source once it has made one. */
export declare const withCheckRuns: (publisher: Publisher, { octokit, repository, log }: Client) => Publisher;
