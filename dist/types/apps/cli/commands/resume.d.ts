import type { RemoteOptions } from '../options.js';
export declare function printResumption({ repo, ...options }: RemoteOptions): Promise<void>;
