import type { Connection } from './connection.js';
export type Host = Pick<Connection, 'kind' | 'serverUrl' | 'apiUrl'>;
export declare function gitHubHost(): Host;
/** Nothing unless `GITEA_URL` is set. */
export declare function giteaHost(): (Host & {
    token: string;
}) | undefined;
/** Node's own fetch ignores a proxy. The one that does not is loaded only where there is one. */
export declare function fetchOfEnvironment(): Promise<typeof fetch | undefined>;
