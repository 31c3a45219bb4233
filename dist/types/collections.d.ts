/** Works out each answer once. Keys are compared by identity unless `keyOf` says otherwise. */
export declare function memoised<Key, T>(answer: (key: Key) => T, keyOf?: (key: Key) => unknown): (key: Key) => T;
export declare function once<T>(answer: () => T): () => T;
/** The same for objects, whose answers are dropped with them. */
export declare function memoisedWeakly<Key extends object, T>(answer: (key: Key) => T): (key: Key) => T;
export declare const unique: <T>(items: Iterable<T>) => T[];
export declare const defined: <T>(items: readonly (T | undefined)[]) => T[];
export declare function groupBy<T, Key>(items: Iterable<T>, keyOf: (item: T) => Key): Map<Key, T[]>;
/** Asks about every item at once, so that a repository can answer them in one batch. */
export declare function mapAll<T, Answer>(items: readonly T[], ask: (item: T, at: number) => Promise<Answer | undefined>): Promise<Answer[]>;
export declare function filterAll<T>(items: readonly T[], holds: (item: T) => Promise<boolean>): Promise<T[]>;
export declare const someOf: <T>(items: readonly T[], holds: (item: T) => Promise<boolean>) => Promise<boolean>;
export declare function inBatches<T>(items: readonly T[], size: number): T[][];
