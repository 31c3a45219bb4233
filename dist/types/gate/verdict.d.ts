import type { Config } from '../config/config.js';
import type { Judged } from '../judge/judge.js';
import { type Result } from '../judge/result.js';
import type { Agent } from '../report/authors/agents.js';
import type { Capabilities, PullRequest } from './forge.js';
import { type Memory } from './memory.js';
import type { Thread } from './thread.js';
export interface Judgement {
    result: Result;
    memory: Memory;
    /** Those that the config knows. Absent where it could not be read. */
    agents?: readonly Agent[];
}
/** The pull request's verdict: it is rejected while any report is, or while it owes one. */
export declare function conclude(all: readonly Judged[], pull: PullRequest, thread: Thread, config: Config, agents: readonly Agent[], { editHistory }: Capabilities): Promise<Judgement>;
