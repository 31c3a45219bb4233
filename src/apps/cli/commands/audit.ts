import { memoised } from '../../../collections.js';
import { CheckError } from '../../../errors.js';
import { readHistory } from '../../../forges/history.js';
import { auditPull, unjudged } from '../../../gate/audit.js';
import type { AuditedPull } from '../../../judge/audit.js';
import { tallyByAgent } from '../../../judge/audit.js';
import { AUDIT_FORMATS } from '../../../render/audit.js';
import { quote } from '../../../text/quote.js';
import { connect, locate } from '../connect.js';
import type { CommonOptions } from '../options.js';
import { withProgress } from '../terminal.js';

interface Options extends CommonOptions {
  last: string;
  format: keyof typeof AUDIT_FORMATS;
  configPath: string;
}

const REPOSITORY = /^([\w.-]+)\/([\w.-]+?)(?:\.git)?\/?$/;
const MAX_PULLS = 1000;

export async function audit(name: string, { last, format, configPath, log }: Options): Promise<void> {
  const { host, name: slug } = locate(name);
  const [, owner, repo] = REPOSITORY.exec(slug) ?? [];
  if (!owner || !repo) throw new CheckError(`${quote(name)} names no repository; write OWNER/REPO, or give its URL.`);
  if (!/^[1-9]\d*$/.test(last) || Number(last) > MAX_PULLS)
    throw new CheckError(`--last is ${quote(last)}; use a whole number from 1 to ${MAX_PULLS}.`);
  // The same guess at a person's access would be told for each pull request.
  const once = { ...log, warn: memoised(log.warn) };
  const client = await connect(host, owner, repo, once);
  log.info(`Reading the last ${last} pull requests of ${owner}/${repo}…`);
  const history = await readHistory(client, Number(last), { configPath, onFetch: withProgress });
  const services = { forge: history.forge, clock: client.clock, log: once };
  const pulls: AuditedPull[] = [];
  try {
    for (const past of history.pulls) {
      const audited =
        'pull' in past ? await auditPull(past.pull, past.url, services) : unjudged(past.number, past.url, past.error);
      pulls.push(audited);
      log.info(`${pulls.length}/${history.pulls.length}: #${past.number} ${audited.verdict}`);
    }
  } finally {
    await history.close();
  }
  const [first] = pulls;
  if (first?.error && pulls.length > 1 && pulls.every(({ error }) => error === first.error))
    throw new CheckError(first.error);
  process.stdout.write(
    AUDIT_FORMATS[format]({ version: 1, repository: `${owner}/${repo}`, agents: tallyByAgent(pulls), pulls }),
  );
}
