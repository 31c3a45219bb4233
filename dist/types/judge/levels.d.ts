import type { Config, Mode, RuleLevels } from '../config/config.js';
import type { Context, Policy, Submission } from '../resolve/types.js';
import { type RuleId } from '../rules/index.js';
import type { RuleInfo, Severity } from '../rules/rule.js';
type Writer = Pick<Submission, 'author' | 'agent'>;
/** A leading `!` excludes. */
export declare function pathMatcher(globs: readonly string[]): (path: string) => boolean;
export declare const hasPathOverrides: ({ overrides }: Config) => boolean;
/**
 * The config for this change. Touching one of an override's paths brings in what it makes stricter. What it relaxes holds
 * only for a change that stays within them, or a pull request could relax its own gate by touching one file.
 */
export declare function configFor(context: Context, config: Config): Promise<Config>;
/** The severities that the config sets for one author. */
export declare function levelsFor(config: Config, writer: Writer): RuleLevels;
export declare const modeFor: (config: Config, writer: Writer) => Mode;
export declare const policyFor: (config: Config, writer: Writer & Pick<Submission, 'needsNoProof'>) => Policy;
export declare const levelOf: ({ id, severity }: RuleInfo<RuleId>, levels: RuleLevels) => Severity | 'off';
export {};
