import type { BriefRule } from '../../config/config.js';
/** The rules that a delegation brief's task needs, and that it neither inlines nor names the file of. */
export declare function missingRules(brief: string, custom: readonly BriefRule[], root?: string): BriefRule[];
/** The brief with its missing rules appended, and any that those rules in turn call for. */
export declare function withRules(brief: string, custom: readonly BriefRule[], root?: string): string;
/** Every rule with the tasks that it is for, for a subagent whose brief is not known. */
export declare function allRules(custom: readonly BriefRule[]): string;
