import type { CommonOptions } from '../options.js';
export declare function explain(file: string, { log }: CommonOptions): Promise<void>;
