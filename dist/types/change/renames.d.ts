import type { ChangedFile } from './change.js';
/** Joins each deleted file with the added one that has its content, or most of it. `id` is that of a file's one version. */
export declare function pairRenames(entries: readonly {
    file: ChangedFile;
    id: string;
}[]): ChangedFile[];
