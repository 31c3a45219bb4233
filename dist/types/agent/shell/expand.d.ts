import type { SyntaxNode } from 'unbash';
import type { Store } from './store.js';
/** Stands between the elements of an array, and of `$@`. */
export declare const SEPARATOR = "\u001F";
interface Substitutions {
    /** What `$(…)` prints. */
    outputOf(script: SyntaxNode | undefined): Promise<string>;
    /** A path for `<(…)`. */
    pathOf(text: string): string;
}
/** Turns words into text, as the shell would. */
export declare class Expander {
    private readonly variables;
    private readonly substitutions;
    private room;
    constructor(variables: Store, substitutions: Substitutions);
    /** The arguments that these words become. */
    fields(words: readonly SyntaxNode[]): Promise<string[]>;
    text(node: SyntaxNode | undefined): Promise<string>;
    /** The text, while the script has not expanded too much. */
    bounded(text: string): string;
    private variable;
    private joined;
    private parameter;
    private hereDocument;
}
export {};
