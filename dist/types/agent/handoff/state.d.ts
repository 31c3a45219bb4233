import type { LiveBranch } from '../../git/branch.js';
import type { Checkout } from '../../git/checkout.js';
import type { Commit } from '../../repository/repository.js';
/** Where the branch stands, as far as a handoff can prove it. */
export interface State {
    branch: string;
    /** Absent where the remote could not be asked. */
    live?: LiveBranch;
    /** Pushed work, newest first, and the evidence for it. */
    commits: Commit[];
    evidence?: string;
    /** The lines on work that the remote lacks. */
    unpushed: string[];
}
export declare const UNREACHABLE = "The remote could not be reached, so nothing is listed as completed";
export declare function stateOf(checkout: Checkout, options: {
    remote?: string;
    branch?: string;
    unpushed?: boolean;
}, isHandoff: (path: string) => boolean): Promise<State | {
    refusal: string;
}>;
