import { type Command, type Redirection, type SyntaxNode } from 'unbash';
import { Expander } from './expand.js';
import { Files } from './files.js';
import type { Exit, Observer } from './step.js';
import { Store } from './store.js';
/** Follows a compound command. */
type Walk = (node: SyntaxNode | undefined, input: string) => Promise<Exit>;
/** The state of a shell, and what simple commands do to it. Nothing is run. */
export declare class Shell {
    private readonly walk;
    private readonly observe;
    readonly variables: Store;
    readonly disk: Store;
    readonly files: Files;
    readonly functions: Map<string, SyntaxNode>;
    readonly expander: Expander;
    private room;
    private depth;
    constructor(directory: string, walk: Walk, observe: Observer);
    mayReread(length: number): boolean;
    get isJumping(): boolean;
    /** Lets commands run again, if it was one of these that skipped them. */
    endJump(...jumps: readonly string[]): void;
    subshell(work: () => Promise<Exit>): Promise<Exit>;
    redirected(redirects: readonly Redirection[], piped: string, work: (input: string) => Promise<Exit>): Promise<Exit>;
    run({ name, prefix, args, redirects }: Command, piped: string): Promise<Exit>;
    pathOf(path: string): string;
    private read;
    private assign;
    private start;
    /** Follows a function or a script. With `args` it has parameters of its own, and `return` ends only it. */
    private call;
}
export {};
