/** A program's name without its folder. */
export declare const programOf: (word?: string) => string;
interface Unwrapped {
    /** From the program that really runs. */
    words: string[];
    /** The `NAME=value` words before it. */
    assignments: string[];
    /** The folders that the wrappers change to, in order. */
    directories: string[];
}
export declare function unwrap(words: readonly string[]): Unwrapped;
/** The commands of one pasted line, each with what its output is piped through. Substitutions print nothing, so they are left out. */
export declare function pipelinesOf(line: string): {
    words: string[];
    pipe: string;
}[];
export {};
