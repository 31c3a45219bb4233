import { constants } from 'node:os';
import { memoised } from '../../../collections.js';
import { CheckError, describeError } from '../../../errors.js';
import type { Client } from '../../../forges/api/client.js';
import { repositoriesOf } from '../../../forges/api/repositories.js';
import { readHistory } from '../../../forges/history.js';
import { auditPull, unjudged } from '../../../gate/audit.js';
import { type Audit, type AuditedPull, suggestConfig, tallyByAgent } from '../../../judge/audit.js';
import { AUDIT_FORMATS } from '../../../render/audit.js';
import { quote } from '../../../text/quote.js';
import { connect, splitReference } from '../connect.js';
import type { CommonOptions } from '../options.js';
import { untilInterrupted, withProgress } from '../terminal.js';

interface Options extends CommonOptions {
  last: string;
  format: keyof typeof AUDIT_FORMATS;
  configPath: string;
}

const NAME = /^(\w[\w.-]*)(?:\/([\w.-]+?)(?:\.git)?)?\/?$/;
const MAX_PULLS = 1000;

/** Audits one repository. It appends to `pulls` as it goes, so that an interruption loses nothing. */
async function auditRepository(
  client: Client,
  options: Options,
  pulls: AuditedPull[],
  defaultsFrom?: string,
): Promise<void> {
  const { last, configPath, log } = options;
  const repository = `${client.repository.owner}/${client.repository.repo}`;
  const history = await readHistory(client, Number(last), { configPath, onFetch: withProgress });
  const services = { forge: history.forge, clock: client.clock, log, defaultsFrom };
  const start = pulls.length;
  try {
    for (const past of history.pulls) {
      const audited =
        'pull' in past ? await auditPull(past.pull, past.url, services) : unjudged(past.number, past.url, past.error);
      pulls.push({ repository, ...audited });
      log.info(`${pulls.length - start}/${history.pulls.length}: #${past.number} ${audited.verdict}`);
    }
  } finally {
    await history.close();
  }
  const [first, ...others] = pulls.slice(start);
  if (!first?.error || others.length === 0 || others.some(({ error }) => error !== first.error)) return;
  pulls.length = start;
  throw new CheckError(first.error);
}

export async function audit(given: string, options: Options): Promise<void> {
  const { host, name } = splitReference(given);
  const [, owner, repo] = NAME.exec(name) ?? [];
  if (!owner)
    throw new CheckError(`${quote(given)} names no repository or owner; write OWNER/REPO or OWNER, or give its URL.`);
  if (!/^[1-9]\d*$/.test(options.last) || Number(options.last) > MAX_PULLS)
    throw new CheckError(`--last is ${quote(options.last)}; use a whole number from 1 to ${MAX_PULLS}.`);
  // Log each warning once, or the guess at a person's access would repeat for each pull request.
  const log = { ...options.log, warn: memoised(options.log.warn) };
  // An organisation may need more than an hour's requests.
  const clientOf = (each: string): Promise<Client> => connect({ ...host, waitsForRateLimit: !repo }, owner, each, log);
  const repos = repo ? [repo] : await repositoriesOf(await clientOf(''));
  const pulls: AuditedPull[] = [];
  const skipped: Audit['skipped'] = [];
  const signal = await untilInterrupted(async () => {
    for (const [at, each] of repos.entries()) {
      const progress = repo ? '' : `[${at + 1}/${repos.length}] `;
      log.info(`${progress}Reading the last ${options.last} pull requests of ${owner}/${each}…`);
      try {
        await auditRepository(await clientOf(each), { ...options, log }, pulls, repo ? undefined : owner);
      } catch (error) {
        if (repo) throw error;
        skipped.push({ repository: `${owner}/${each}`, error: describeError(error) });
        log.warn(`${owner}/${each} is left out. ${describeError(error)}`);
      }
    }
  });
  if (skipped.length === repos.length)
    throw new CheckError(skipped[0]?.error ?? `${quote(owner)} has no repository that the token can see.`);
  const agents = tallyByAgent(pulls);
  const repository = repo ? `${owner}/${repo}` : owner;
  const found: Audit = { version: 1, repository, agents, pulls, skipped, suggestedConfig: suggestConfig(agents) };
  // The work that was under way would keep the process alive.
  const end = (): void => signal && process.exit(128 + constants.signals[signal]);
  process.stdout.write(AUDIT_FORMATS[options.format]({ ...found, isInterrupted: signal && true }), end);
}
