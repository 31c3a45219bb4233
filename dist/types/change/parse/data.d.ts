import type { Syntax } from './syntax.js';
export declare const isDataPath: (path: string) => boolean;
/** The keys of a JSON, YAML or TOML file. Nothing where it is not valid. */
export declare function parseData(text: string, path: string): Promise<Syntax | undefined>;
