import type { Files } from './files.js';
import type { Exit, Step } from './step.js';
import type { Store } from './store.js';
/** Holds `exit`, `return`, `break` or `continue` while that skips commands. It is a variable, so that a subshell undoes it. */
export declare const JUMP = " jump";
interface State {
    variables: Store;
    files: Files;
}
type Builtin = (args: readonly string[], step: Step, shell: State) => Exit;
/** The commands whose effects are followed. */
export declare const BUILTINS: ReadonlyMap<string, Builtin>;
export {};
