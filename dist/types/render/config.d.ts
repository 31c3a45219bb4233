import { type Config } from '../config/config.js';
import type { Layer } from '../config/parse.js';
/** The config in force as YAML, each value with the file that set it. */
export declare function renderConfig(config: Config, layers: readonly Layer[]): string;
