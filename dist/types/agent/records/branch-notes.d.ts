import type { LiveBranch } from '../../git/branch.js';
import type { Checkout } from '../../git/checkout.js';
import type { Note } from './notes.js';
/**
 * Worktrees share one file of notes, and a handoff publishes those that it shows. So another branch's note is left out
 * unless git shows that branch's work to be in this one. That its tip is in this history shows nothing, since a new
 * branch starts there.
 */
export declare function notesOfBranch({ git, branch }: Checkout, notes: readonly Note[], base: LiveBranch['base']): Promise<Note[]>;
