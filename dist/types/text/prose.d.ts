declare const SEALED: unique symbol;
/** An author's words. Any code may quote them, and only `report/` may read them. */
export interface Prose {
    readonly [SEALED]: true;
}
export declare function seal(text: string): Prose;
export declare function seal(text: readonly string[]): readonly Prose[];
export declare function unseal(prose: Prose | string): string;
export declare function unseal(prose: readonly Prose[]): readonly string[];
export {};
