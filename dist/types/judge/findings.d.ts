import type { PullFacts } from '../resolve/types.js';
import type { RuleId } from '../rules/index.js';
import type { Problem, Severity } from '../rules/rule.js';
import type { Finding } from './result.js';
/** The rule's level, lowered as far as the problem is in doubt. */
export declare const severityOf: (level: Severity, { certainty }: Problem) => Severity;
export declare function toFinding(rule: RuleId, severity: Severity, problem: Problem, pull?: PullFacts): Finding;
export declare const sorted: (findings: readonly Finding[]) => Finding[];
