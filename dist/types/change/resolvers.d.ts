import type { Change } from './change.js';
import { type Tree } from './tree.js';
import type { Import } from './version.js';
export interface Resolved {
    /** Where the file should be, without its extension. */
    target: string;
    /** The files that are there. None, where it is missing. */
    paths: readonly string[];
    /** What those files must have. */
    names: readonly string[];
}
type Imported = Pick<Import, 'source' | 'names' | 'start'>;
type Resolver = (from: string, imported: Imported, tree: Tree, change: Change) => Resolved | undefined;
/** Nothing where the import may be of a library. */
export declare const resolveImport: Resolver;
export {};
