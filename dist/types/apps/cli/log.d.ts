import type { Logger } from '../../log.js';
/** Everything goes to standard error, so that a command's output stays fit for a pipe. */
export declare const terminalLog: (isVerbose?: boolean) => Logger;
