import type { Status } from './conditions.js';
import type { Store } from './store.js';
/** One command of a script, as the shell would start it. */
export interface Step {
    /** From the program that really runs. */
    words: readonly string[];
    directory: string;
    input: string;
    /** What the script has changed outside the shell so far. */
    disk: Store;
    variable(name: string): string | undefined;
    /** The text of a file as the step would find it. `-` is its standard input. */
    read(path: string): string;
}
export interface Exit {
    /** Absent where it is not known. */
    output?: string;
    status?: Status;
}
/** Is shown each program that a script would run, and may know how that ends. */
export type Observer = (step: Step) => Promise<Exit | undefined>;
