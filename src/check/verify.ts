import { existsSync, realpathSync, statSync } from 'node:fs';
import { join, relative, resolve, sep } from 'node:path';
import { defined } from '../collections.js';
import { loadConfig } from '../config/load.js';
import { readInputFile } from '../files/read.js';
import { askRemote, type LiveBranch } from '../git/branch.js';
import { type Checkout, openCheckout, trackedTips } from '../git/checkout.js';
import { Mirror } from '../git/mirror.js';
import { presentCommits } from '../git/objects.js';
import { GitRepository } from '../git/repository.js';
import { judgeAll, review, verifiedReports } from '../judge/judge.js';
import { emptyResult, type Result, verdictOf } from '../judge/result.js';
import { type Logger, SILENT } from '../log.js';
import { asDescription } from '../report/detection/detect.js';
import { handoffMatcher } from '../report/handoff/paths.js';
import { parseReport } from '../report/parse.js';
import { CommitGraph } from '../repository/graph.js';
import { type ReportFile, readFiles } from '../resolve/handoffs.js';
import type { Submission, Target } from '../resolve/types.js';
import { slugOf } from '../text/slug.js';
import { handoffPaths } from './handoff-files.js';

export interface VerifyOptions {
  /** Any folder of the checkout. Default: the working directory. */
  repo?: string;
  /** A report's text, judged as of now. */
  report?: string | Uint8Array;
  /** Report files. With neither these nor `report`, the checkout's handoff files are judged. */
  files?: readonly string[];
  remote?: string;
  /** Default: the checkout's own branch. */
  branch?: string;
  /** Wraps each fetch, for a progress display. */
  onFetch?: <T>(work: Promise<T>) => Promise<T>;
  /** Gets warnings, and a debug line for each git call and each decision. */
  log?: Logger;
}

/** Verifies reports against the live remote of a checkout, which it leaves as it was. Throws `CheckError` if it cannot. */
export async function verify(options: VerifyOptions = {}): Promise<Result> {
  const { log = SILENT } = options;
  const checkout = await openCheckout(options.repo ?? process.cwd(), log);
  const config = await loadConfig(checkout.root, log);
  const isHandoff = handoffMatcher(config.handoffs);
  const named = (options.files ?? []).map((file) => readNamedFile(checkout, file));
  const files = named.length > 0 || options.report !== undefined ? named : await findHandoffs(checkout, isHandoff);
  if (files.length === 0 && options.report === undefined) return emptyResult();

  // The text is parsed while the remote answers.
  const asking = askRemote(checkout, options);
  const given: Submission[] =
    options.report === undefined
      ? []
      : [{ source: { kind: 'stdin' }, parsed: asDescription(parseReport(options.report)), written: { kind: 'now' } }];
  const branch = await asking;
  const target = targetOf(checkout, branch, (path) => isHandoff(path) || named.some((file) => file.path === path));
  const mirror = Mirror.ofCheckout(checkout, branch.remote, options.onFetch);
  try {
    const repository = await GitRepository.open(mirror, defined([target.head, target.base?.sha]));
    const context = { repository, target };
    const judged = await judgeAll(context, [...(await readFiles(context, files, isHandoff)), ...given], config, log);
    const reports = judged.map(({ result }) => result);
    const findings = await review({ context, verified: verifiedReports(judged) }, config.rules);
    const verdict = verdictOf(reports, findings);
    return { version: 1, verdict, branch: target.branch, head: target.head, findings, reports };
  } finally {
    await mirror.dispose();
  }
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

function targetOf(
  checkout: Checkout,
  { remote, name, tip, base }: LiveBranch,
  isHandoffPath: Target['isHandoffPath'],
): Target {
  const urls = [remote.url, ...checkout.config.filter(([key]) => /^remote\..+\.url$/.test(key)).map(([, url]) => url)];
  return {
    branch: name,
    remoteName: remote.name,
    isDefaultBranch: !base,
    head: tip,
    base,
    slugs: urls.map(slugOf),
    formerTips: [],
    isHandoffPath,
    checkout: {
      trackedTips: () => trackedTips(checkout, remote.name, name),
      async find(digits) {
        const found = new CommitGraph(await presentCommits(checkout.git, digits));
        return new Map(digits.flatMap((each) => found.find(each).map((sha) => [each, sha] as const)));
      },
    },
  };
}
