import { isCodeKind, kindOf } from '../change/kinds.js';
import { defined, mapAll, unique } from '../collections.js';
import { CONFIG_PATH, type Config } from '../config/config.js';
import { ownCommits, withoutMerges } from '../history/branch.js';
import { branchSpan, type Span } from '../history/changes.js';
import { changedHandoffs, readFiles } from '../history/handoffs.js';
import type { Context } from '../history/types.js';
import { judgeAll } from '../judge/judge.js';
import { configFor, hasPathOverrides } from '../judge/levels.js';
import { agentTable } from '../report/authors/identify.js';
import { handoffMatcher } from '../report/handoff/paths.js';
import type { FileChange } from '../repository/repository.js';
import { configOf } from './config.js';
import type { PullRequest } from './forge.js';
import { recallMemory, rememberingChecks } from './memory.js';
import type { Services } from './services.js';
import { targetOf } from './target.js';
import { readThread } from './thread.js';
import { conclude, type Judgement } from './verdict.js';

const MAX_LOADED_AHEAD = 30;
const MAX_VERSIONS_AHEAD = 400;

/** Judges a whole pull request afresh, and writes nothing. Git is not touched where there is nothing to verify. */
export async function judgePull(pull: PullRequest, services: Services): Promise<Judgement> {
  const { configPath } = services.forge;
  const { checks, failed } = rememberingChecks(services.forge, recallMemory(pull.summaries[0]?.body));
  const { result, memory, agents } = await judgeUnder(await configOf(pull, services), pull, {
    ...services,
    forge: { ...services.forge, checks },
  });
  return {
    agents,
    result: configPath === CONFIG_PATH ? result : { ...result, configPath },
    memory: Object.keys(failed).length > 0 ? { ...memory, failedChecks: failed } : memory,
  };
}

export async function judgeUnder(config: Config, pull: PullRequest, services: Services): Promise<Judgement> {
  const { forge, log } = services;
  const agents = agentTable(config.agents);
  const isHandoffPath = handoffMatcher(config.handoffs);
  const thread = await readThread(pull, services, config, agents);
  const mayHaveHandoff = pull.paths?.some(isHandoffPath) ?? true;
  const posts = [...thread.reports, ...thread.support];
  if (posts.length === 0 && !mayHaveHandoff && !hasPathOverrides(config))
    return conclude([], pull, thread, config, agents, forge.capabilities);

  // The commits are fetched while the push history is read. It seldom knows of a tip that the pull request does not.
  const replaced = pull.forcePushes.flatMap(({ before }) => before ?? []);
  const finding = targetOf(pull, services, isHandoffPath);
  finding.catch(() => undefined);
  const { repository, close } = await forge.openRepository([pull.head, pull.base.sha], replaced, pull.slug);
  try {
    const target = await finding;
    await repository.addFormerTips(target.formerTips);
    const context = { repository, target };
    if (posts.some(({ parsed }) => parsed.claims.length > 0)) await loadChanges(context);
    const files = mayHaveHandoff ? await readFiles(context, await changedHandoffs(context), isHandoffPath) : [];
    const handoffs = files.map((file) => ({
      ...file,
      source: { ...file.source, url: forge.fileUrl(pull.head, file.source.path ?? '') },
      author: pull.author,
      agent: thread.agent,
    }));
    const inForce = await configFor(context, config);
    const judged = await judgeAll(context, [...posts, ...handoffs], inForce, log);
    return await conclude(judged, pull, thread, inForce, agents, forge.capabilities);
  } finally {
    await close();
  }
}

/** Prefetches the branch's commits, diffs and files in shared requests, since most reports need them. */
async function loadChanges(context: Context): Promise<void> {
  const { head, base } = context.target;
  const own = [...(await ownCommits(context))].slice(0, MAX_LOADED_AHEAD);
  const { repository } = context;
  const whole = defined([await branchSpan(context, head)]);
  const commits = (await withoutMerges(context, own)).map((sha): Span => [sha]);
  const againstBase = head && base ? [[head, base.sha] as const] : [];
  const changesIn = async (spans: readonly Span[]): Promise<FileChange[]> =>
    (await mapAll(spans, (span) => repository.changes(...span))).flat();
  await mapAll(unique(defined([...whole, ...commits, ...againstBase].flat())), (sha) => repository.commit(sha));
  const [net = [], steps = []] = await Promise.all([whole, commits, againstBase].map(changesIn));
  const ids = [...net, ...steps.filter(({ path }) => isCodeKind(kindOf(path)))]
    .filter(({ path, isSubmodule }) => !isSubmodule && kindOf(path) !== 'binary')
    .flatMap(({ before, after }) => defined([before, after]));
  if (ids.length <= MAX_VERSIONS_AHEAD) await repository.preload(unique(ids));
}
