import { mkdtempSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import type { Clock } from '../../clock.js';
import { CheckError, describeError, messageOf } from '../../errors.js';
import { Client } from '../../forges/api/client.js';
import { basicCredentials, type Connection, repositoryUrl } from '../../forges/api/connection.js';
import { publisherOf } from '../../forges/api/publisher.js';
import { taskOf } from '../../forges/events.js';
import { linksRunsByNumber } from '../../forges/gitea/forge.js';
import { forgeOf } from '../../forges/open.js';
import { type RunOutcome, runGate } from '../../gate/run.js';
import { failedResult, type Result } from '../../judge/result.js';
import { FORMATS } from '../../render/formats.js';
import { renderMarkdown } from '../../render/markdown.js';
import { blockingRules, headline } from '../../render/wording.js';
import { readConfigPath, readGateOptions, readPullRequestInput } from './inputs.js';
import type { Annotation, Runner } from './runner.js';

/** The limit is 1 MiB, and a character takes up to three bytes. */
const MAX_JOB_SUMMARY_LENGTH = 330_000;
/** The runner shows this many annotations of each level for a step. */
const MAX_ANNOTATIONS = 10;
const MAX_ANNOTATION_LENGTH = 4000;

/** Runs the gate for the run's event, and hands the result to the runner. */
export async function runAction(runner: Runner, clock: Clock): Promise<void> {
  const { result, failsJob } = await judgeEvent(runner, clock).catch((error: unknown) => ({
    result: failedResult(describeError(error)),
    failsJob: true,
  }));
  const file = join(mkdtempSync(join(runner.temporaryDirectory, 'pushproof-result-')), 'result.json');
  writeFileSync(file, FORMATS.json(result));
  runner.setOutput('verdict', result.verdict);
  runner.setOutput('result-file', file);
  runner.log.info(FORMATS.text(result));
  for (const annotation of annotationsOf(result)) runner.annotate(annotation);
  await runner
    .writeSummary(renderMarkdown(result, { limit: MAX_JOB_SUMMARY_LENGTH }))
    .catch((error: unknown) => runner.log.warn(`The job summary could not be written (${messageOf(error)}).`));
  if (failsJob) runner.fail(result.error ?? `${headline(result)}: ${blockingRules(result).join(', ')}`);
}

/** Tells the forge by its API path, since Gitea's and Forgejo's runners set GitHub's variables too. */
const kindOf = (apiUrl: string): Connection['kind'] => (/\/api\/v1\/?$/.test(apiUrl) ? 'Gitea' : 'GitHub');

async function judgeEvent(runner: Runner, clock: Clock): Promise<RunOutcome> {
  const { event, repository, serverUrl, apiUrl, fetch, log, run, temporaryDirectory } = runner;
  const token = runner.input('github-token');
  if (!token) throw new CheckError('The input `github-token` is empty; leave it out to use the token of the workflow.');
  runner.setSecret(token);
  runner.setSecret(basicCredentials(token));
  const configToken = runner.input('config-token');
  if (configToken) runner.setSecret(configToken);
  const client = new Client({ kind: kindOf(apiUrl), token, serverUrl, apiUrl, fetch, ...repository }, clock, log);
  const forge = forgeOf(client, {
    configPath: readConfigPath(runner),
    isSummaryAuthor: true,
    ownJob: run.job,
    sharedToken: async () => configToken || token,
    temporaryDirectory,
  });
  const page = client.connection.kind === 'Gitea' && (await linksRunsByNumber(client)) ? run.number : run.id;
  const publisher = publisherOf(client, forge, `${repositoryUrl(client.connection)}/actions/runs/${page}`);
  const number = readPullRequestInput(runner);
  const task =
    number && event.name !== 'merge_group'
      ? { kind: 'pulls' as const, numbers: [number] }
      : taskOf(event.name, event.payload);
  return runGate(task, { forge, publisher, clock, log }, () => readGateOptions(runner));
}

/** Each standing finding of a handoff or of the change, on its line of the diff. */
function annotationsOf({ reports, findings }: Result): Annotation[] {
  const placed = [
    ...reports
      .filter(({ source, verdict }) => source.path && verdict !== 'waived')
      .flatMap(({ source, findings }) =>
        findings.map((finding) => ({ finding, file: source.path, line: finding.line })),
      ),
    ...findings.flatMap(({ place, ...finding }) =>
      place ? [{ finding, file: place.path, line: place.isRemoved ? undefined : place.line }] : [],
    ),
  ];
  const all = placed.map(({ finding: { rule, severity, message, fix }, file, line = 1 }) => ({
    severity,
    title: `pushproof: ${rule}`,
    message: `${message}\n${fix}`.slice(0, MAX_ANNOTATION_LENGTH),
    file,
    line,
  }));
  return ['error', 'warning', 'note'].flatMap((level) =>
    all.filter(({ severity }) => severity === level).slice(0, MAX_ANNOTATIONS),
  );
}
