import type { Logger } from '../log.js';
import { type Config } from './config.js';
import { type Layer } from './parse.js';
import { type SharedConfig } from './shared.js';
/** Nothing where there is no such file, or it is hidden from this reader. An outage throws. */
export type ReadShared = (shared: SharedConfig) => Promise<string | Uint8Array | undefined>;
/** A config and those that it extends, the most local last. `isLenient` leaves out what is broken. */
export declare function readLayers(input: string | Uint8Array, name: string, read: ReadShared, { log, isLenient }?: {
    log?: Logger;
    isLenient?: boolean;
}): Promise<Layer[]>;
/** Later layers win, `rules` merge and lists append. */
export declare function mergeLayers(layers: readonly Layer[]): Config;
/** The config in force. An override may name an agent that another layer adds, so that is checked last. */
export declare function configOfLayers(layers: readonly Layer[]): Config;
