import { existsSync, realpathSync, statSync } from 'node:fs';
import { join, relative, resolve, sep } from 'node:path';
import { setImmediate } from 'node:timers/promises';
import type { Config } from '../config/config.js';
import { readInputFile } from '../files/read.js';
import { askRemote } from '../git/branch.js';
import type { Checkout } from '../git/checkout.js';
import { type ReportFile, readFiles } from '../history/handoffs.js';
import type { SearchContext } from '../history/locate.js';
import type { Submission } from '../history/types.js';
import { judgeAll } from '../judge/judge.js';
import { configFor, levelsFor } from '../judge/levels.js';
import { emptyResult, type Result, verdictOf } from '../judge/result.js';
import { review } from '../judge/review.js';
import { type Logger, SILENT } from '../log.js';
import { agentBySignature, agentTable } from '../report/authors/identify.js';
import { asDescription } from '../report/detection/detect.js';
import { handoffMatcher } from '../report/handoff/paths.js';
import { parseReport } from '../report/parse.js';
import type { Report } from '../report/types.js';
import { withBranch } from './branch.js';
import { loadConfig } from './config.js';
import { handoffPaths } from './handoff-files.js';
import type { VerifyOptions } from './options.js';

export async function judgeCheckout(checkout: Checkout, options: VerifyOptions): Promise<Result> {
  const { log = SILENT, report } = options;
  const config = await loadConfig(checkout.root, log);
  const isHandoff = handoffMatcher(config.handoffs);
  const named = (options.files ?? []).map((file) => readNamedFile(checkout, file));
  const files = named.length > 0 || report !== undefined ? named : await findHandoffs(checkout, isHandoff);
  if (files.length === 0 && report === undefined) return emptyResult();

  // The text is parsed while the remote answers.
  const [branch, given] = await Promise.all([
    askRemote(checkout, options),
    setImmediate().then(() => (report === undefined ? [] : [asSubmission(asDescription(parseReport(report)), config)])),
  ]);
  const isHandoffPath = (path: string): boolean => isHandoff(path) || named.some((file) => file.path === path);
  return withBranch(checkout, branch, { isHandoffPath, onFetch: options.onFetch }, async (context) =>
    judgeHere(context, [...(await readFiles(context, files, isHandoff)), ...given], config, log),
  );
}

/** A text as it would be posted now. A signature in it outranks the `agent` that is thought to have written it. */
export function asSubmission(parsed: Report, config: Config, agent?: string): Submission {
  const signed = agentBySignature(parsed, agentTable(config.agents));
  return { source: { kind: 'stdin' }, parsed, written: { kind: 'now' }, agent: signed?.id ?? agent };
}

export async function judgeHere(
  context: SearchContext,
  submissions: readonly Submission[],
  config: Config,
  log: Logger,
): Promise<Result> {
  const inForce = await configFor(context, config);
  const judged = await judgeAll(context, submissions, inForce, log);
  const writer = { agent: submissions.at(-1)?.agent };
  const reports = judged.map(({ result }) => result);
  const { findings, ...listed } = await review({
    context,
    judged,
    levels: levelsFor(inForce, writer),
    mustMention: config['must-mention'],
  });
  const { branch, head } = context.target;
  return { version: 1, verdict: verdictOf(reports, findings), branch, head, findings, reports, ...listed };
}

function readNamedFile({ root }: Checkout, file: string): ReportFile {
  const location = existsSync(file) || !existsSync(resolve(root, file)) ? file : resolve(root, file);
  const content = readInputFile(location);
  const inside = statSync(location).isFile() ? relative(root, realpathSync(location)).split(sep).join('/') : '..';
  return { path: inside.startsWith('..') ? resolve(location) : inside, content, isWhole: true };
}

async function findHandoffs(checkout: Checkout, isHandoff: (path: string) => boolean): Promise<ReportFile[]> {
  return (await handoffPaths(checkout, isHandoff)).map((path) => ({
    path,
    content: readInputFile(join(checkout.root, path)),
  }));
}
