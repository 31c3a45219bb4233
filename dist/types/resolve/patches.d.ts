import type { FileChange, Repository } from '../repository/repository.js';
/** A change without its context: for each path and line, how many were added, or removed if negative. Patches add up. */
export type Patch = Map<string, number>;
export declare function readPatch(repository: Repository, changes: readonly FileChange[]): Promise<Patch>;
export declare function sum(patches: Iterable<Patch | undefined>): Patch;
export declare function restrictTo(patch: Patch, paths: ReadonlySet<string>): Patch;
/** A context-free patch id. */
export declare const idOf: (patch: Patch) => string;
/** Whether `whole` makes the change of `part`. Added lines decide, since a new base alters what there is to remove. */
export declare function contains(whole: Patch, part: Patch): boolean;
