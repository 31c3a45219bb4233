import { type Config, DEFAULT_CONFIG } from '../config/config.js';
import { parseConfig } from '../config/parse.js';
import type { PullRequest } from '../forge/forge.js';
import { judgeAll } from '../judge/judge.js';
import { agentTable } from '../report/authors/identify.js';
import { handoffMatcher } from '../report/handoff/paths.js';
import { changedHandoffs, readFiles } from '../resolve/handoffs.js';
import type { Services } from './services.js';
import { targetOf } from './target.js';
import { readThread } from './thread.js';
import { conclude, type Judgement } from './verdict.js';

/** Judges a whole pull request afresh, and writes nothing. Git is not touched where there is nothing to verify. */
export async function judgePull(pull: PullRequest, services: Services): Promise<Judgement> {
  const { forge, log } = services;
  const config = await configOf(pull, services);
  const agents = agentTable(config.agents);
  const isHandoffPath = handoffMatcher(config.handoffs);
  const thread = await readThread(pull, services, config, agents);
  const mayHaveHandoff = pull.paths?.some(isHandoffPath) ?? true;
  const posts = [...thread.reports, ...thread.support];
  if (posts.length === 0 && !mayHaveHandoff) return conclude([], pull, thread, config, agents);

  const target = await targetOf(pull, services, isHandoffPath);
  const { repository, close } = await forge.openRepository([pull.head, pull.base.sha], target.formerTips);
  try {
    const context = { repository, target };
    const files = mayHaveHandoff ? await readFiles(context, await changedHandoffs(context), isHandoffPath) : [];
    const handoffs = files.map((file) => ({
      ...file,
      source: { ...file.source, url: forge.fileUrl(pull.head, file.source.path ?? '') },
      author: pull.author,
      agent: thread.agent,
    }));
    const judged = await judgeAll(context, [...posts, ...handoffs], config, log);
    return await conclude(judged, pull, thread, config, agents);
  } finally {
    await close();
  }
}

/** A broken config would otherwise block the very pull request that fixes it. */
async function configOf(pull: PullRequest, { forge, log }: Services): Promise<Config> {
  const { configPath } = forge;
  try {
    return parseConfig(pull.config ?? '', configPath, log);
  } catch (error) {
    if (!(await forge.changedPaths(pull)).includes(configPath)) throw error;
    parseConfig((await forge.readConfig(pull.head)) ?? '', configPath, log);
    return DEFAULT_CONFIG;
  }
}
