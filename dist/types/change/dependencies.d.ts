import type { Change, ChangedFile } from './change.js';
export interface Dependency {
    name: string;
    line: number;
    /** It is only for tests or tools, as far as the manifest says. */
    isDev: boolean;
}
/** What each manifest lists that no changed manifest listed before. A new version of a package is not new. */
export declare function newDependencies({ files }: Change): {
    file: ChangedFile;
    added: Dependency[];
}[];
