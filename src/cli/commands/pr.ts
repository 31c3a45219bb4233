import { CheckError } from '../../errors.js';
import { Client, explain } from '../../github/client.js';
import { createHost } from '../../github/host.js';
import { readPull } from '../../github/pull.js';
import type { Format } from '../../render/formats.js';
import { quote } from '../../text/quote.js';
import { judgePull } from '../../verify/pull/judge-pull.js';
import { failedResult, type Result } from '../../verify/result.js';
import { printResult, withProgress } from '../terminal.js';

const REFERENCE = /^(?:(https?:\/\/[^/]+)\/)?([\w.-]+)\/([\w.-]+)(?:#|\/pull\/)([1-9]\d{0,8})(?:[/#?].*)?$/;

function apiUrlOf(serverUrl: string): string {
  const { protocol, host } = new URL(serverUrl);
  return host === 'github.com' || host.endsWith('.ghe.com') ? `${protocol}//api.${host}` : `${serverUrl}/api/v3`;
}

async function judge(reference: string, configPath: string): Promise<Result> {
  const [, origin, owner, repo, number] = REFERENCE.exec(reference) ?? [];
  if (!owner || !repo)
    throw new CheckError(`${quote(reference)} names no pull request; write OWNER/REPO#N, or give its URL.`);
  const { GITHUB_TOKEN, GH_TOKEN, GITHUB_SERVER_URL, GITHUB_API_URL } = process.env;
  const token = GITHUB_TOKEN || GH_TOKEN;
  if (!token)
    throw new CheckError('There is no GitHub token; set GITHUB_TOKEN, for example to the output of `gh auth token`.');
  const serverUrl = (GITHUB_SERVER_URL || 'https://github.com').replace(/\/$/, '');
  // The token goes only to the host that the user has configured, never to one in a pasted link.
  if (origin && origin !== serverUrl)
    throw new CheckError(`The link is not on ${serverUrl}; for another host, set GITHUB_SERVER_URL.`);
  const client = new Client({ token, serverUrl, apiUrl: GITHUB_API_URL || apiUrlOf(serverUrl), owner, repo });
  const pull = await readPull(client, Number(number), { configPath, isWorkflow: false });
  return (await judgePull(pull, createHost(client, { configPath, onFetch: withProgress }))).result;
}

export async function pr(
  reference: string,
  { format, configPath }: { format: Format; configPath: string },
): Promise<void> {
  printResult(await judge(reference, configPath).catch((error: unknown) => failedResult(explain(error))), format);
}
