import { measureHandoff } from '../../report/handoff/format.js';
import type { Note } from '../records/notes.js';
import type { State } from './state.js';
import type { GivenKind, Items, Style } from './styles.js';
export interface DraftOptions extends Partial<Record<GivenKind, readonly string[]>> {
    style?: Style;
}
interface Material extends State {
    path: string;
    /** The notes that belong in this handoff, and all the clone's shared ones. */
    notes: readonly Note[];
    stored: readonly Note[];
    uncommitted: readonly string[];
    /** The last handoff's items, and those of its lines that came from a note. */
    earlier: Items;
    fromNotes: readonly string[];
}
interface Draft extends ReturnType<typeof measureHandoff> {
    lines: string[];
    /** How many notes did not fit. */
    omitted: number;
    carried: GivenKind[];
}
/** The fullest handoff that fits its budget. */
export declare function draftHandoff(material: Material, options: DraftOptions): Draft;
export {};
