import { type GitCommand } from '../../text/git-command.js';
export interface CommandLine {
    commands: GitCommand[];
    hasPrompt: boolean;
    /** Output written on the same line, after an arrow or a `#`. */
    result?: string;
}
/** Reads a line of a terminal transcript as a command, if it is one. */
export declare function readCommandLine(line: string): CommandLine | undefined;
