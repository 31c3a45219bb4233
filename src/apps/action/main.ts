import { tmpdir } from 'node:os';
import * as core from '@actions/core';
import { context } from '@actions/github';
import { defaults } from '@actions/github/lib/utils';
import { SYSTEM_CLOCK } from '../../clock.js';
import { describeError } from '../../errors.js';
import { runAction } from './run.js';
import type { Runner } from './runner.js';

/** Defuses workflow commands: the runner obeys `::` at the start of a line and `##[` anywhere in it. */
const inert = (text: string): string => text.replaceAll('##[', '## [').replace(/^([^\S\n]*):(?=:)/gm, '$1: ');

const ANNOTATE = { error: core.error, warning: core.warning, note: core.notice };

const runner = (): Runner => ({
  event: { name: context.eventName, payload: context.payload },
  repository: context.repo,
  run: { id: context.runId, number: context.runNumber, job: context.job },
  serverUrl: context.serverUrl.replace(/\/$/, ''),
  apiUrl: context.apiUrl,
  temporaryDirectory: process.env.RUNNER_TEMP || tmpdir(),
  fetch: defaults.request?.fetch,
  log: {
    debug: (text) => (core.isDebug() ? core.debug(inert(text)) : undefined),
    info: (text) => core.info(inert(text)),
    warn: (text) => core.warning(inert(text)),
  },
  input: core.getInput,
  setSecret: core.setSecret,
  setOutput: core.setOutput,
  annotate: ({ severity, title, message, file, line }) =>
    ANNOTATE[severity](inert(message), { file, startLine: line, title }),
  writeSummary: async (markdown) => void (await core.summary.addRaw(markdown).write()),
  fail: (message) => core.setFailed(inert(message)),
});

Promise.resolve()
  .then(() => runAction(runner(), SYSTEM_CLOCK))
  .catch((error: unknown) => core.setFailed(inert(describeError(error))));
