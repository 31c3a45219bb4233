import { type GitCommand } from '../../text/git-command.js';
import { type Reader } from './segment.js';
/** The branch that an `ls-remote` command asks about, if it asks about one. */
export declare function askedBranch(command: GitCommand): string | undefined;
export declare const readLsRemote: Reader;
