import { mkdtempSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import * as core from '@actions/core';
import { context } from '@actions/github';
import { defaults } from '@actions/github/lib/utils';
import { CheckError, messageOf } from '../errors.js';
import { Client, explain } from '../github/client.js';
import { basicCredentials, repositoryUrl } from '../github/host.js';
import { FORMATS } from '../render/formats.js';
import { renderMarkdown } from '../render/markdown.js';
import { blockingRules, headline } from '../render/wording.js';
import { failedResult } from '../verify/result.js';
import { taskOf } from './event.js';
import { readPullRequestInput } from './inputs.js';
import { annotate, fail, info, warn } from './log.js';
import { type Outcome, perform } from './run.js';

/** The limit is 1 MiB, and a character takes up to three bytes. */
const LONGEST_JOB_SUMMARY = 330_000;

const temporaryDirectory = process.env.RUNNER_TEMP || tmpdir();

async function judgeEvent(): Promise<Outcome> {
  const token = core.getInput('github-token');
  if (!token) throw new CheckError('The input `github-token` is empty; leave it out to use the token of the workflow.');
  core.setSecret(token);
  core.setSecret(basicCredentials(token));
  const serverUrl = context.serverUrl.replace(/\/$/, '');
  const client = new Client({
    token,
    serverUrl,
    apiUrl: context.apiUrl,
    ...context.repo,
    fetch: defaults.request?.fetch,
  });
  const number = readPullRequestInput();
  const task =
    number && context.eventName !== 'merge_group'
      ? { kind: 'pulls' as const, numbers: [number] }
      : await taskOf(context.eventName, context.payload, client);
  return perform(task, {
    client,
    runUrl: `${repositoryUrl(client.connection)}/actions/runs/${context.runId}`,
    name: context.job,
    temporaryDirectory,
  });
}

async function main(): Promise<void> {
  const { result, failsJob } = await judgeEvent().catch((error: unknown) => ({
    result: failedResult(explain(error)),
    failsJob: true,
  }));
  const file = join(mkdtempSync(join(temporaryDirectory, 'pushproof-result-')), 'result.json');
  writeFileSync(file, FORMATS.json(result));
  core.setOutput('verdict', result.verdict);
  core.setOutput('result-file', file);
  info(FORMATS.text(result));
  annotate(result);
  await core.summary
    .addRaw(renderMarkdown(result, { limit: LONGEST_JOB_SUMMARY }))
    .write()
    .catch((error: unknown) => warn(`The job summary could not be written (${messageOf(error)}).`));
  if (failsJob) fail(result.error ?? `${headline(result)}: ${blockingRules(result).join(', ')}`);
}

main().catch((error: unknown) => fail(explain(error)));
