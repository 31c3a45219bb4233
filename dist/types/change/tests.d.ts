import type { Change, ChangedFile } from './change.js';
import type { Definition } from './version.js';
export interface Test {
    file: ChangedFile;
    definition: Definition;
    /** `maybe` is skipped on some condition, such as the platform. */
    skipped: 'yes' | 'maybe' | 'no';
    isFocused: boolean;
    /** It runs once for each case of a table. */
    hasCases: boolean;
    assertions: number;
    /** Its body without spacing, to find it again under another name. */
    body: string;
}
export declare const ASSERTION: RegExp;
export interface TestChanges {
    added: Test[];
    deleted: Test[];
    /** Those that both sides have, in the same file or another, under the same name or with the same body. */
    kept: {
        before: Test;
        after: Test;
    }[];
}
export declare const testChanges: (key: Change) => TestChanges;
