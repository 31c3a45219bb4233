import { type Decision } from '../table.js';
import { type Clauses, type Stance } from './stance.js';
/** What the grammar of one sentence says, whatever its place in the document. */
export interface Statement extends Clauses {
    stance: Stance;
    /** It names no particular work: "All done", "Pushed as a1b2c3d". */
    isGeneric: boolean;
    /** The text from each verb of done work to the end of its clause. */
    doneClauses: readonly string[];
    /** How each verb was read, and then the stance. */
    reasons: readonly Decision[];
}
export declare function readStatement(text: string): Statement;
