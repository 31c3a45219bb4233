import type { RepoOptions } from '../options.js';
export declare function explainConfig({ repo, log }: RepoOptions): Promise<void>;
