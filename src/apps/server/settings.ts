import { createPrivateKey } from 'node:crypto';
import * as z from 'zod/mini';
import { CheckError } from '../../errors.js';
import { readInputFile } from '../../files/read.js';
import { giteaHost, gitHubHost, type Host } from '../../forges/api/hosts.js';
import { quote } from '../../text/quote.js';

export interface Flags {
  port: string;
  host: string;
  concurrency: string;
  sweepMinutes: string;
  verbose?: boolean;
}

export interface Settings {
  port: number;
  address: string;
  concurrency: number;
  sweepMs: number;
  secret: string;
  forge: Host & ({ token: string } | { appId: string; privateKey: string });
}

function wholeNumber(flag: string, value: string, most: number): number {
  const parsed = z.int().check(z.minimum(1), z.maximum(most)).safeParse(Number(value));
  if (!parsed.success) throw new CheckError(`${flag} is ${quote(value)}; use a whole number from 1 to ${most}.`);
  return parsed.data;
}

function readPrivateKey(): string {
  const { PUSHPROOF_PRIVATE_KEY: given, PUSHPROOF_PRIVATE_KEY_PATH: path } = process.env;
  const text = given || (path && new TextDecoder().decode(readInputFile(path)));
  if (!text)
    throw new CheckError(
      "Set PUSHPROOF_PRIVATE_KEY to the App's private key, or PUSHPROOF_PRIVATE_KEY_PATH to its file.",
    );
  try {
    // An environment file holds the key on one line.
    return String(createPrivateKey(text.replaceAll('\\n', '\n').trim()).export({ type: 'pkcs8', format: 'pem' }));
  } catch {
    throw new CheckError(
      "The App's private key is not a PEM key; give the whole .pem file, with its BEGIN and END lines.",
    );
  }
}

function readForge(): Settings['forge'] {
  const [gitea, appId] = [giteaHost(), process.env.PUSHPROOF_APP_ID?.trim()];
  if (gitea && appId)
    throw new CheckError('Both GITEA_URL and PUSHPROOF_APP_ID are set; run one server for each forge.');
  if (gitea) return gitea;
  if (!appId) throw new CheckError('No forge is set; set PUSHPROOF_APP_ID for a GitHub App, or GITEA_URL for Gitea.');
  return { ...gitHubHost(), appId, privateKey: readPrivateKey() };
}

export function readSettings(flags: Flags): Settings {
  const secret = process.env.PUSHPROOF_WEBHOOK_SECRET;
  if (!secret?.trim()) throw new CheckError("PUSHPROOF_WEBHOOK_SECRET is not set; set it to the webhook's secret.");
  return {
    port: wholeNumber('--port', flags.port, 65_535),
    address: flags.host,
    concurrency: wholeNumber('--concurrency', flags.concurrency, 64),
    sweepMs: wholeNumber('--sweep-minutes', flags.sweepMinutes, 1440) * 60_000,
    secret,
    forge: readForge(),
  };
}
