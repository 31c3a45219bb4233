/** A name in lower case and without `_` and `-`, so that `--dry-run` is found as `dryRun`. */
export declare const fold: (text: string) => string;
/** The distinct identifiers of a text, folded. `a-b` may be a flag or a subtraction, so it counts as all three. */
export declare function identifiersOf(text: string): Set<string>;
/** The plain words of prose or of identifiers, cut down so that their forms compare equal. */
export declare const stemsOf: (text: string) => Set<string>;
/** Each two words that stand side by side, so that "retry budget" is found in `retryBudget`. */
export declare function pairsOf(text: string): Set<string>;
