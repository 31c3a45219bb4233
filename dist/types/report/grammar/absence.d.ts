import { type Word } from '../vocabulary/lexicon.js';
export declare function saysAbsent(clause: readonly Word[]): boolean;
/** The words that a clause says are missing: its subject, or what follows "there is no". */
export declare function absentWords(clause: readonly Word[]): readonly Word[];
/** Whether what is missing is somebody's work, rather than a thing that a program looks for. */
export declare const isOfWork: (absences: readonly (readonly Word[])[]) => boolean;
