import type { RepoOptions } from '../options.js';
export declare function brief(file: string, { repo, fix, log }: RepoOptions & {
    fix?: boolean;
}): Promise<void>;
