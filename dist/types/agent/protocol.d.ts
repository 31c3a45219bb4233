import type { BriefRule } from '../config/config.js';
export declare const PROTOCOL_FILE = "AGENTS.md";
export declare const BRANCH_RULE: BriefRule;
export declare const REPORT_RULE: BriefRule;
/** The section that `init` adds to AGENTS.md. It needs nothing but git. */
export declare const PROTOCOL: string[];
/** Lines that older versions wrote, each with today's. Any other line of the section is the user's. */
export declare const OUTDATED_LINES: ReadonlyMap<string, string | undefined>;
