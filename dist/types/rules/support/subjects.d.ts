import { type Matched } from '../../match/match.js';
import type { Contradiction } from '../../match/types.js';
import type { Subject } from '../../report/types.js';
import type { ResolvedReport } from '../../resolve/types.js';
import type { Problem } from '../rule.js';
export declare const allMatches: (key: ResolvedReport) => Promise<readonly Matched[]>;
/** Completes "The report says that …". */
export declare function statementOf({ kind, text, action, of, amount, paths }: Subject): string;
type Advice = Pick<Problem, 'fix' | 'commands'>;
/**
 * A problem for each subject of one sort that the change contradicts, or that a limit left unchecked. A fault that has
 * a rule of its own, such as a wrong value, is passed to `isConcerned`.
 */
export declare function contradictions(report: ResolvedReport, isConcerned: (subject: Subject, fault?: Exclude<Contradiction['fault'], 'lack'>) => boolean, advice: (subject: Subject) => Advice): Promise<Problem[]>;
export {};
