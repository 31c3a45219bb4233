import type { Format } from '../../../render/formats.js';
import type { RemoteOptions } from '../options.js';
export declare function check(names: readonly string[], { format, ...options }: RemoteOptions & {
    format: Format;
}): Promise<void>;
