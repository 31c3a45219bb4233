import type { SearchContext } from './locate.js';
import type { Context, Submission } from './types.js';
/** A file to judge. `content` is absent where it is over the size limit. */
export interface ReportFile {
    path: string;
    content?: Uint8Array;
    /** Whether to judge every line, not only those that the branch adds. */
    isWhole?: boolean;
}
/** The handoff files that the branch adds or changes. */
export declare function changedHandoffs(context: Context): Promise<ReportFile[]>;
/** Parses each file, narrows it to what the branch adds, and finds the commit that wrote it. */
export declare function readFiles(context: SearchContext, files: readonly ReportFile[], isHandoff: (path: string) => boolean): Promise<Submission[]>;
