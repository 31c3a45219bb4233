import type { RuleLevels } from '../config/config.js';
import type { Report } from '../report/types.js';
import type { Overview } from '../rules/rule.js';
import type { Judged } from './judge.js';
import type { Result } from './result.js';
export interface Review extends Pick<Overview, 'context' | 'owesReport'> {
    judged: readonly Judged[];
    levels: RuleLevels;
    mustMention?: readonly string[];
    /** What tells of the change besides the reports, such as the title. */
    alsoSaid?: readonly Report[];
}
/** Runs the rules that look at all reports together, and finds what none of them mentions. */
export declare function review({ judged, levels, alsoSaid, mustMention, ...given }: Review): Promise<Pick<Result, 'findings' | 'unmentioned'>>;
