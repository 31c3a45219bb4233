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

/** Called for each program that a script would run. It may return the program's output and status. */
export type Observer = (step: Step) => Promise<Exit | undefined>;
