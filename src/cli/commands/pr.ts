import { SYSTEM_CLOCK as clock } from '../../clock.js';
import { CheckError, explain } from '../../errors.js';
import { judgePull } from '../../gate/judge-pull.js';
import { Client } from '../../github/client.js';
import { gitHubForge } from '../../github/forge.js';
import { failedResult, type Result } from '../../judge/result.js';
import type { Format } from '../../render/formats.js';
import { quote } from '../../text/quote.js';
import type { CommonOptions } from '../options.js';
import { printResult, withProgress } from '../terminal.js';

interface Options extends CommonOptions {
  format: Format;
  configPath: string;
}

const REFERENCE = /^(?:(https?:\/\/[^/]+)\/)?([\w.-]+)\/([\w.-]+)(?:#|\/pull\/)([1-9]\d{0,8})(?:[/#?].*)?$/;

function apiUrlOf(serverUrl: string): string {
  const { protocol, host } = new URL(serverUrl);
  return host === 'github.com' || host.endsWith('.ghe.com') ? `${protocol}//api.${host}` : `${serverUrl}/api/v3`;
}

async function judge(reference: string, { configPath, log }: Options): Promise<Result> {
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
  const client = new Client(
    { token, serverUrl, apiUrl: GITHUB_API_URL || apiUrlOf(serverUrl), owner, repo },
    clock,
    log,
  );
  const forge = gitHubForge(client, { configPath, onFetch: withProgress });
  return (await judgePull(await forge.readPull(Number(number)), { forge, clock, log })).result;
}

export async function pr(reference: string, options: Options): Promise<void> {
  printResult(await judge(reference, options).catch((error: unknown) => failedResult(explain(error))), options.format);
}
