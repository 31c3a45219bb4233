import type { Context } from '../../resolve/types.js';
/** The commit that a dropped one was folded into, with changes: it took its place, and changes all its files. */
export declare function squashWithItsFiles(context: Context, sha: string): Promise<string | undefined>;
