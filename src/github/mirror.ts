import { HttpFetcher } from '../git/http-fetcher.js';
import type { MirrorOptions } from '../git/mirror.js';
import { Mirror } from '../git/mirror.js';
import type { Client } from './client.js';
import { basicCredentials, gitAccess } from './connection.js';
/** `slug` is the repository's name of today. A request for a pack cannot follow a rename. */
export function mirrorOf(
  { connection: given, log, clock }: Client,
  slug: string,
  options: Pick<MirrorOptions, 'temporaryDirectory' | 'onFetch'>,
): Mirror {
  const [owner = given.owner, repo = given.repo] = slug.split('/');
  const connection = { ...given, owner, repo };
  const { url, config } = gitAccess(connection);
  const authorization = `basic ${basicCredentials(connection.token)}`;
  const fetcher = new HttpFetcher({ url, authorization, fetch: connection.fetch });
  return new Mirror({ ...options, url, config, fetcher, log, clock });
}
