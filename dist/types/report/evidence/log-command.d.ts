import type { GitCommand } from '../../text/git-command.js';
import type { Log } from '../types.js';
/** What the command line of a log says about its output. */
export declare function describeLog(command: GitCommand | undefined): Pick<Log, 'order' | 'reach' | 'format'>;
