import type { ProofSource } from '../config/config.js';
import type { RuleId } from '../rules/index.js';
import type { Severity } from '../rules/rule.js';
import type { Result, Unmentioned, Verdict } from './result.js';
export interface Contradiction {
    rule: RuleId;
    severity: Severity;
    message: string;
    url?: string;
}
/** Why a pull request would be blocked. */
export interface Block {
    rule: RuleId;
    message: string;
    url?: string;
    /** It blocks under `proof: pasted` alone. */
    isOnlyPasted: boolean;
}
export interface AuditedPull {
    repository: string;
    number: number;
    url: string;
    /** Under the repository's own config. */
    verdict: Verdict;
    /** The agent that wrote its description or, failing that, one of its reports. */
    agent?: string;
    /** The verdict if every author had that `proof`. Absent where it could not be judged. */
    under?: Record<ProofSource, Verdict>;
    blocks: Block[];
    contradictions: Contradiction[];
    unmentioned?: Unmentioned[];
    error?: string;
}
export interface AgentTally {
    /** `null` for the pull requests that no known agent wrote. */
    agent: string | null;
    pulls: number;
    blocked: Record<ProofSource, number>;
    contradicted: number;
}
export interface Audit {
    version: 1;
    /** `OWNER/REPO`, or the owner of several. */
    repository: string;
    agents: AgentTally[];
    pulls: AuditedPull[];
    /** The repositories that could not be read. */
    skipped: {
        repository: string;
        error: string;
    }[];
    /** YAML. Empty where the defaults fit. */
    suggestedConfig: string;
}
/** What the repository showed to be false. A lack of proof is not that, and nor is a doubt. */
export declare function contradictionsIn({ reports }: Result): Contradiction[];
/** Each rule that blocks a report, once. */
export declare function blocksIn({ pasted, supplied }: Record<ProofSource, Result>): Block[];
/** No rule is lowered for having found something: its findings may be true. */
export declare function suggestConfig(tallies: readonly AgentTally[]): string;
export declare function tallyByAgent(pulls: readonly AuditedPull[]): AgentTally[];
