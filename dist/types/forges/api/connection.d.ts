import type { GitConfig } from '../../git/run.js';
export interface Connection {
    kind: 'GitHub' | 'Gitea';
    token: string;
    serverUrl: string;
    apiUrl: string;
    owner: string;
    repo: string;
    /** A rate limit is waited out however long it lasts. */
    waitsForRateLimit?: boolean;
    /** A fetch that goes through the runner's proxy. */
    fetch?: typeof fetch;
}
export declare const basicCredentials: (token: string) => string;
export declare const repositoryUrl: ({ serverUrl, owner, repo }: Connection) => string;
export declare function gitAccess(connection: Connection): {
    url: string;
    config: GitConfig;
};
