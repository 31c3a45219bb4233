import type { Change, ChangedFile, FileLine } from './change.js';
import { type Test } from './tests.js';
export type Weakening = 'deleted' | 'skipped' | 'sometimes-skipped' | 'focused' | 'stripped';
export interface WeakenedTests {
    file: ChangedFile;
    how: Weakening;
    /** A deleted test is as it was before. Empty where a whole file in an unknown framework is deleted. */
    tests: Test[];
}
/** The existing tests that check less after the change. Those that are moved, renamed or rewritten are left out. */
export declare function weakenedTests(change: Change): WeakenedTests[];
/** Each coverage floor that a file lowers. */
export declare function loweredFloors({ files }: Change): {
    file: ChangedFile;
    line: number;
    from: string;
    to: string;
}[];
/** Each command of a script, a manifest or a workflow that ran tests or a linter, and now always succeeds. */
export declare const unfailingCommands: ({ files }: Change) => FileLine[];
