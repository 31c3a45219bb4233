export declare const temporaryPathFor: (path: string) => string;
export declare const isTemporary: (path: string) => boolean;
/** Removes the temporary files that killed writers of this file left beside it. */
export declare function removeLeftovers(path: string): void;
