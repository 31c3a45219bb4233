import { type LiveBranch } from '../git/branch.js';
import type { Checkout } from '../git/checkout.js';
import type { Answer } from './answer.js';
/** Either the evidence, or why there can be none yet and how to fix that. */
type Proving = {
    branch: LiveBranch & {
        tip: string;
    };
    evidence: string;
    refusal?: undefined;
} | {
    refusal: string;
    branch?: LiveBranch;
};
/** Takes the log and the remote proof, if HEAD is exactly what the remote has. */
export declare function prove(checkout: Checkout, asked?: {
    remote?: string;
    branch?: string;
}): Promise<Proving>;
/** The log and the remote's answer for a pushed tip, with HEAD where that is the same commit. */
export declare function evidenceAt({ git, head }: Checkout, { remote, name, tip }: LiveBranch & {
    tip: string;
}): Promise<string>;
/** The block to paste under a report's claims. */
export declare function proofOf(checkout: Checkout, asked: {
    remote?: string;
    branch?: string;
}): Promise<Answer>;
export {};
