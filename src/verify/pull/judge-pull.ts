import { type Config, DEFAULT_CONFIG } from '../../config/config.js';
import { parseConfig } from '../../config/parse.js';
import { unique } from '../../git/objects.js';
import { Survey } from '../../git/survey.js';
import { agentTable } from '../../report/authors/identify.js';
import { handoffMatcher } from '../../report/handoff/paths.js';
import { type Push, Timeline } from '../../resolve/timeline.js';
import type { Target } from '../../resolve/types.js';
import { changedHandoffs, readFiles } from '../handoffs.js';
import { verifyAll } from '../pipeline.js';
import type { Host, PullRequest } from './host.js';
import { readThread } from './thread.js';
import { conclude, type Judgement } from './verdict.js';

/** Judges a whole pull request afresh. Git is not touched where there is nothing to verify. */
export async function judgePull(pull: PullRequest, host: Host): Promise<Judgement> {
  const config = await configOf(pull, host);
  const agents = agentTable(config.agents);
  const isHandoffPath = handoffMatcher(config.handoffs);
  const thread = await readThread(pull, host, config, agents);
  const mayHaveHandoff = pull.paths?.some(isHandoffPath) ?? true;
  const posts = [...thread.reports, ...thread.support];
  if (posts.length === 0 && !mayHaveHandoff) return conclude([], pull, thread, config, agents);

  const target = targetOf(pull, await host.pushes(pull), host, isHandoffPath);
  const mirror = host.openMirror();
  try {
    const survey = await Survey.open(mirror, [pull.head, pull.base.sha], target.formerTips);
    const files = mayHaveHandoff
      ? await readFiles(survey, target, await changedHandoffs(survey, target), isHandoffPath)
      : [];
    const handoffs = files.map((file) => ({
      ...file,
      source: { ...file.source, url: host.fileUrl(pull, file.source.path ?? '') },
      author: pull.author,
      agent: thread.agent,
    }));
    return await verifyAll(survey, target, [...posts, ...handoffs], config, (judged) =>
      conclude(judged, pull, thread, config, agents),
    );
  } finally {
    mirror.dispose();
  }
}

/** A broken config would otherwise block the very pull request that mends it. */
async function configOf(pull: PullRequest, host: Host): Promise<Config> {
  try {
    return pull.config === undefined ? DEFAULT_CONFIG : parseConfig(pull.config, host.configPath);
  } catch (error) {
    const proposed = await host.proposedConfig(pull);
    if (!proposed) throw error;
    parseConfig(proposed.content ?? '', host.configPath);
    return DEFAULT_CONFIG;
  }
}

function targetOf(
  pull: PullRequest,
  logged: readonly Push[],
  host: Host,
  isHandoffPath: Target['isHandoffPath'],
): Target {
  const unlogged = pull.forcePushes.filter(
    (event) => !logged.some(({ before, after }) => after === event.after && (!event.before || before === event.before)),
  );
  const pushes = [...logged, ...unlogged].sort((one, other) => one.at - other.at);
  // Any tip that the next push did not build on may hold commits that the head lacks.
  const formerTips = pushes.flatMap((push, at) => {
    const next = pushes[at + 1];
    const isBuiltOn = next ? next.before === push.after : push.after === pull.head;
    return [...(push.isForced && push.before ? [push.before] : []), ...(isBuiltOn ? [] : [push.after])];
  });
  return {
    branch: pull.branch,
    remoteName: 'origin',
    head: pull.head,
    base: pull.base,
    slugs: unique([pull.slug, pull.headSlug ?? pull.slug].map((slug) => slug.toLowerCase())),
    timeline: logged.length > 0 ? new Timeline(pushes, pull.head, pull.createdAt) : undefined,
    formerTips: unique(formerTips).filter((sha) => sha !== pull.head),
    postTimes: new Map(pull.posts.map(({ source, createdAt }) => [source.id ?? 0, createdAt])),
    isHandoffPath,
    forge: host.forge(pull),
  };
}
