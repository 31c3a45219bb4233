export interface Agent {
    /** What `overrides[].agents` calls it. */
    id: string;
    /** Without `[bot]`, in lower case. A name of one word matches only a bot account. */
    botLogins?: readonly string[];
    /** These match any account. */
    logins?: readonly string[];
    /** Matched against each line of a post's own text, and each of its HTML comments. */
    signatures?: readonly RegExp[];
    /** The first folder of the branches that it makes when it is hosted. */
    branches?: readonly string[];
    /** Matched against a commit's author and each of its trailers. */
    commits?: RegExp;
    /** Why it cannot give the pasted proofs, as the rest of a sentence. */
    cannotPaste?: string;
}
export declare const AGENTS: readonly Agent[];
/** Agents review under the login that they work under. A post with one of these lines is a review or a stock notice. */
export declare const NOT_WORK_SIGNATURES: readonly RegExp[];
