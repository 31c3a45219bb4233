import { CheckError } from '../errors.js';
import type { Logger } from '../log.js';
import type { Config } from './config.js';
/** The config itself is at fault, so a change to it may be a repair. An outage is not this. */
export declare class BrokenConfig extends CheckError {
}
/** The keys that one file sets. */
export interface Layer {
    name: string;
    settings: Partial<Config>;
}
/** Reads a config strictly: a misspelt key would otherwise relax the gate in silence. */
export declare function parseLayer(input: string | Uint8Array, path: string, log?: Logger): Layer;
/** What is left of a broken config without the settings that are at fault. */
export declare function validPartOf(input: string | Uint8Array, name: string): Layer;
