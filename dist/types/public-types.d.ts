import type * as Reader from './report/types.js';
export interface Citation extends Omit<Reader.Citation, 'isInClaim' | 'isLinked' | 'reasons'> {
}
/** A sentence, item or row that says work is done, committed, pushed or missing. */
export interface Claim {
    kind: Reader.ClaimKind;
    line: number;
    lastLine: number;
    text: string;
    /** Paths said to be changed or, in an absence claim, missing. */
    paths: readonly string[];
    order?: Reader.Order;
    saysCommitted: boolean;
    saysPushed: boolean;
    saysTestsPass: boolean;
    saysEmpty: boolean;
    /** @deprecated The reader's own. For a claim's commits, use `commits` in the result of `verify`. */
    scopes: readonly (readonly Citation[])[];
    /** @deprecated The reader's own. Use `backing` in the result of `verify`. */
    fallbacks: readonly (readonly Citation[])[];
    /** @deprecated The reader's own. */
    list?: number;
    /** @deprecated The reader's own. Use `isReport`. */
    ownership: Reader.Ownership;
}
/** What a text claims, cites and pastes. */
export interface Report {
    /** Why it cannot be read; everything else is then empty. */
    unreadable?: string;
    /** Why some of its characters are lost. */
    encodingWarning?: string;
    claims: Claim[];
    evidence: Reader.Evidence[];
    /** Every hex token that may be a commit, in order. */
    citations: Citation[];
    replaces: Reader.Replacement[];
    /** @deprecated The reader's own. */
    labels: Reader.Label[];
    /** @deprecated The reader's own. */
    lines: string[];
    /** @deprecated The reader's own. */
    prose: string[];
    /** @deprecated The reader's own. */
    blocks: Map<number, Reader.LineRange>;
    /** @deprecated The reader's own. */
    comments: string[];
    /** @deprecated The reader's own. Use `isReport`. */
    opening?: {
        claim: Claim;
        describesChange: boolean;
    };
    /** @deprecated The reader's own. Use `isReport`. */
    hasOpenTasks: boolean;
    /** @deprecated The reader's own. Use `isReport`. */
    hasNarration: boolean;
    /** @deprecated The reader's own. Use `isReport`. */
    hasSuggestion: boolean;
}
