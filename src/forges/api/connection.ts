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

export const basicCredentials = (token: string): string => Buffer.from(`x-access-token:${token}`).toString('base64');

export const repositoryUrl = ({ serverUrl, owner, repo }: Connection): string => `${serverUrl}/${owner}/${repo}`;

export function gitAccess(connection: Connection): { url: string; config: GitConfig } {
  const header = `http.${connection.serverUrl}/.extraheader`;
  // The empty values clear headers and helpers from the machine's own config.
  const config: GitConfig = [
    [header, ''],
    [header, `AUTHORIZATION: basic ${basicCredentials(connection.token)}`],
    ['credential.helper', ''],
  ];
  return { url: `${repositoryUrl(connection)}.git`, config };
}
