import type { Logger } from '../../log.js';
export declare const readInput: (path: string) => Promise<Buffer>;
/** The text of a file, or of standard input for `-`. */
export declare function readText(path: string, what: string, log: Logger): Promise<string>;
