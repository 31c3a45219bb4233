import type { RemoteOptions } from '../options.js';
export declare function prove(options: RemoteOptions): Promise<void>;
