import * as z from 'zod/mini';
import { CheckError } from '../../errors.js';
import type { Connection } from './connection.js';

export type Host = Pick<Connection, 'kind' | 'serverUrl' | 'apiUrl'>;

const address = z.url({ protocol: /^https?$/ });

function urlIn(name: string): string | undefined {
  const value = process.env[name]?.trim();
  if (!value) return undefined;
  // The value is not repeated, since an address may hold a password.
  if (!address.safeParse(value).success) throw new CheckError(`${name} is no address; begin it with https://.`);
  return value.replace(/\/+$/, '');
}

export function gitHubHost(): Host {
  const serverUrl = urlIn('GITHUB_SERVER_URL') ?? 'https://github.com';
  const { protocol, host } = new URL(serverUrl);
  const usual = host === 'github.com' || host.endsWith('.ghe.com') ? `${protocol}//api.${host}` : `${serverUrl}/api/v3`;
  return { kind: 'GitHub', serverUrl, apiUrl: urlIn('GITHUB_API_URL') ?? usual };
}

/** The Gitea host and token. Undefined unless `GITEA_URL` is set. */
export function giteaHost(): (Host & { token: string }) | undefined {
  const serverUrl = urlIn('GITEA_URL');
  if (!serverUrl) return undefined;
  const token = process.env.GITEA_TOKEN?.trim();
  if (!token) throw new CheckError('GITEA_URL is set, but GITEA_TOKEN is not; set it to an access token.');
  return { kind: 'Gitea', serverUrl, apiUrl: `${serverUrl}/api/v1`, token };
}

/** A proxy-aware fetch if a proxy is set, since Node's own ignores it. It is loaded only then. */
export async function fetchOfEnvironment(): Promise<typeof fetch | undefined> {
  const hasProxy = Object.entries(process.env).some(([name, value]) => value && /^https?_proxy$/i.test(name));
  return hasProxy ? (await import('./proxy.js')).proxiedFetch() : undefined;
}
