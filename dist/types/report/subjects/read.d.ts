import type { Statement } from '../grammar/statement.js';
import type { Decision } from '../table.js';
import { type Subject } from '../types.js';
import type { Listed, Setting } from './setting.js';
/** What one sentence says about the change. */
export interface SubjectReading {
    subjects: readonly Subject[];
    /** Every path and name in it, subject or not. */
    names: readonly string[];
    /** Those that are no subjects, and why. */
    asides: readonly {
        text: string;
        reason: Decision;
    }[];
    /** It asserts a verb of change, in any tense. */
    hasChangeVerb: boolean;
    /** What it makes of a list under it. */
    lists?: Listed;
}
export declare function readSubjects(statement: Statement, setting: Omit<Setting, 'saysAlready'>): SubjectReading;
/** The paths that a statement says are missing. */
export declare function absentPaths({ absences, text }: Statement): string[];
export declare const changedPaths: (subjects: readonly Subject[]) => readonly string[];
/** What a heading, or a label with no verb, makes of the names under it. */
export declare function listedUnder(label: string): Listed | undefined;
