import type { Format } from '../../../render/formats.js';
import type { CommonOptions } from '../options.js';
interface Options extends CommonOptions {
    format: Format;
    configPath: string;
}
export declare function pr(reference: string, options: Options): Promise<void>;
export {};
