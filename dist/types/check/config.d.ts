import { type Config } from '../config/config.js';
import type { Layer } from '../config/parse.js';
import type { Logger } from '../log.js';
/** The work tree's config and those that it extends. Parsers are loaded only where there is a file to parse. */
export declare function loadLayers(root: string, log?: Logger): Promise<Layer[]>;
export declare function loadConfig(root: string, log?: Logger): Promise<Config>;
