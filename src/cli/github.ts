import { SYSTEM_CLOCK } from '../clock.js';
import { CheckError } from '../errors.js';
import { Client } from '../github/client.js';
import type { Logger } from '../log.js';

function apiUrlOf(serverUrl: string): string {
  const { protocol, host } = new URL(serverUrl);
  return host === 'github.com' || host.endsWith('.ghe.com') ? `${protocol}//api.${host}` : `${serverUrl}/api/v3`;
}

/** A client for the repository that a command names. `origin` is the host of a pasted link. */
export async function connect(owner: string, repo: string, origin: string | undefined, log: Logger): Promise<Client> {
  const { GITHUB_TOKEN, GH_TOKEN, GITHUB_SERVER_URL, GITHUB_API_URL } = process.env;
  const token = GITHUB_TOKEN || GH_TOKEN;
  if (!token)
    throw new CheckError('There is no GitHub token; set GITHUB_TOKEN, for example to the output of `gh auth token`.');
  const serverUrl = (GITHUB_SERVER_URL || 'https://github.com').replace(/\/$/, '');
  // The token goes only to the host that the user has configured, never to one in a pasted link.
  if (origin && origin !== serverUrl)
    throw new CheckError(`The link is not on ${serverUrl}; for another host, set GITHUB_SERVER_URL.`);
  const apiUrl = GITHUB_API_URL || apiUrlOf(serverUrl);
  const hasProxy = Object.entries(process.env).some(([name, value]) => value && /^https?_proxy$/i.test(name));
  const fetch = hasProxy ? (await import('./proxy.js')).proxiedFetch() : undefined;
  return new Client({ token, serverUrl, apiUrl, owner, repo, fetch }, SYSTEM_CLOCK, log);
}
