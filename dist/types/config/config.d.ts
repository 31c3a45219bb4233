import type { CustomAgent } from '../report/authors/identify.js';
import type { RuleId } from '../rules/index.js';
export declare const CONFIG_PATH = ".github/pushproof.yml";
export type RuleLevels = Partial<Record<RuleId, 'error' | 'warning' | 'off'>>;
/** A rule that a subagent's brief must carry when its task mentions one of the `when` phrases. */
export interface BriefRule {
    name: string;
    when: string[];
    rule: string;
    /** Phrases that show the rule is inlined. By default, its whole text. */
    requires?: string[];
    /** A file that holds the rule; naming it counts as carrying it. */
    file?: string;
}
/** Who gives the log and the remote's tip: the report, or the gate. */
export type ProofSource = 'pasted' | 'supplied';
export type Mode = 'enforce' | 'warn';
/** Settings for certain authors or agents, or for changes to certain paths. */
export interface Override {
    authors?: string[];
    agents?: string[];
    paths?: string[];
    rules: RuleLevels;
    proof?: ProofSource;
    mode?: Mode;
    /** The change also reaches other paths than its own, so it may make the gate stricter and no laxer. */
    onlyTightens?: boolean;
}
export interface Config {
    /** A shared config, as `OWNER/REPO[:PATH][@REF]`. */
    extends?: string;
    mode: Mode;
    proof: ProofSource;
    rules: RuleLevels;
    handoffs: string[];
    agents: CustomAgent[];
    'ignore-authors': string[];
    'hash-per-claim': boolean;
    'self-waive': boolean;
    'must-mention': string[];
    overrides: Override[];
    briefs: BriefRule[];
    guard: boolean;
    /** In tokens, for clients that do not give it. */
    'context-window'?: number;
}
export declare const DEFAULT_CONFIG: Config;
/** The config as it would be if every author had this `proof`. */
export declare const withProof: (config: Config, proof: ProofSource) => Config;
