import { SYSTEM_CLOCK as clock } from '../../../clock.js';
import { CheckError, describeError } from '../../../errors.js';
import { forgeOf } from '../../../forges/open.js';
import { judgePull } from '../../../gate/judge-pull.js';
import { failedResult, type Result } from '../../../judge/result.js';
import type { Format } from '../../../render/formats.js';
import { quote } from '../../../text/quote.js';
import { connect, splitReference } from '../connect.js';
import type { CommonOptions } from '../options.js';
import { printResult, withProgress } from '../terminal.js';

interface Options extends CommonOptions {
  format: Format;
  configPath: string;
}

const REFERENCE = /^([\w.-]+)\/([\w.-]+)(?:#|\/pulls?\/)([1-9]\d{0,8})(?:[/#?].*)?$/;

async function judge(reference: string, { configPath, log }: Options): Promise<Result> {
  const { host, name } = splitReference(reference);
  const [, owner, repo, number] = REFERENCE.exec(name) ?? [];
  if (!owner || !repo)
    throw new CheckError(`${quote(reference)} names no pull request; write OWNER/REPO#N, or give its URL.`);
  const client = await connect(host, owner, repo, log);
  const forge = forgeOf(client, { configPath, onFetch: withProgress });
  return (await judgePull(await forge.readPull(Number(number)), { forge, clock, log })).result;
}

export async function pr(reference: string, options: Options): Promise<void> {
  const result = await judge(reference, options).catch((error: unknown) => failedResult(describeError(error)));
  await printResult(result, options.format);
}
