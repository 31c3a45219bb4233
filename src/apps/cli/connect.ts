import { SYSTEM_CLOCK } from '../../clock.js';
import { CheckError } from '../../errors.js';
import { Client } from '../../forges/api/client.js';
import type { Connection } from '../../forges/api/connection.js';
import { fetchOfEnvironment, giteaHost, gitHubHost, type Host } from '../../forges/api/hosts.js';
import type { Logger } from '../../log.js';

/** The forge that a name or a link is on, and what is left of the link after the forge's address. */
export function splitReference(reference: string): { host: Host & { token?: string }; name: string } {
  const hosts = [giteaHost(), gitHubHost()].filter((host) => host !== undefined);
  if (!/^https?:\/\//.test(reference)) return { host: hosts[0] as Host, name: reference };
  // A token goes only to the host that the user has configured, never to one in a pasted link.
  const host = hosts.find(({ serverUrl }) => reference.startsWith(`${serverUrl}/`));
  if (!host)
    throw new CheckError(
      `The link is not on ${hosts.map(({ serverUrl }) => serverUrl).join(' or ')}; for another host, set GITHUB_SERVER_URL or GITEA_URL.`,
    );
  return { host, name: reference.slice(host.serverUrl.length + 1) };
}

export async function connect(
  host: Host & Partial<Connection>,
  owner: string,
  repo: string,
  log: Logger,
): Promise<Client> {
  const token = host.token || process.env.GITHUB_TOKEN || process.env.GH_TOKEN;
  if (!token)
    throw new CheckError('There is no GitHub token; set GITHUB_TOKEN, for example to the output of `gh auth token`.');
  return new Client({ ...host, token, owner, repo, fetch: await fetchOfEnvironment() }, SYSTEM_CLOCK, log);
}
