import type { Config } from '../config/config.js';
import type { Agent } from '../report/authors/agents.js';
import { type Author } from '../report/authors/identify.js';
import { type Report } from '../report/types.js';
import type { Submission } from '../resolve/types.js';
import type { PullRequest } from './forge.js';
import type { Services } from './services.js';
import type { WaiverRequest } from './waivers.js';
export interface Thread {
    reports: Submission[];
    /** Posts that paste evidence and assert nothing. */
    support: Submission[];
    /** The title, and the author's posts that are no reports. They may still mention a change. */
    alsoSaid: Report[];
    waivers: WaiverRequest[];
    /** The authors known to have write access. */
    writers: ReadonlySet<string>;
    /** Looks up an author that no post has called for yet. */
    canWrite(author: Author): Promise<boolean>;
    /** The agent that wrote the description, by login, signature, branch or commits. */
    agent?: string;
}
/** Finds the reports and waivers that count, and when each report was written. */
export declare function readThread(pull: PullRequest, services: Services, config: Config, agents: readonly Agent[]): Promise<Thread>;
