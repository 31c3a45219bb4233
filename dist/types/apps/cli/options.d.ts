import { Argument, Option } from 'commander';
import type { Logger } from '../../log.js';
/** The program adds this to every command's options. */
export interface CommonOptions {
    log: Logger;
}
export interface RepoOptions extends CommonOptions {
    repo: string;
}
export interface RemoteOptions extends RepoOptions {
    remote?: string;
    branch?: string;
}
export declare const repo: () => Option;
export declare const remote: () => Option;
export declare const branch: () => Option;
export declare const format: (names?: readonly ("json" | "markdown" | "sarif" | "text")[]) => Option;
export declare const oneOf: (name: string, choices: readonly string[]) => Argument;
/** An option that may be given several times. */
export declare function repeated(flags: string, description: string, choices?: readonly string[]): Option;
export declare const examples: (...lines: string[]) => string;
