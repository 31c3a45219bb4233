import { mapAll, unique } from '../collections.js';
import { levelsFor } from '../judge/levels.js';
import { type Result, verdictOf } from '../judge/result.js';
import { findingsOf, runRules } from '../judge/run.js';
import { agentOfCommit, agentTable } from '../report/authors/identify.js';
import { readConfig } from './config.js';
import type { Services } from './services.js';

export interface PushedCommit {
  sha: string;
  /** `Name <email>`, followed by the login where the forge knows it. */
  author: string;
  login?: string;
  message: string;
}

/** Flags an agent's commits that reached the default branch through no pull request. */
export async function judgeDirectPush(
  branch: string,
  commits: readonly PushedCommit[],
  services: Services,
): Promise<Result> {
  const { forge } = services;
  const config = await readConfig(await forge.readConfig(), services);
  const agents = agentTable(config.agents);
  const ignored = config['ignore-authors'].map((login) => login.toLowerCase());
  const suspects = await mapAll(config.guard ? commits : [], async ({ sha, message, login, author }) => {
    const agent = !ignored.includes(login?.toLowerCase() ?? '') && agentOfCommit(author, message, agents)?.id;
    if (!agent) return undefined;
    const levels = levelsFor(config, { agent, author: login ? { login, type: 'User' } : undefined });
    const findings = findingsOf(await runRules((rule) => rule.checkPush?.({ sha, message, agent, branch }), levels));
    return findings.length > 0 ? { sha, findings } : undefined;
  });
  const asked = unique([...suspects, ...commits.slice(0, 1), ...commits.slice(-1)].map(({ sha }) => sha));
  const direct = suspects.length > 0 ? await forge.withoutPull(asked) : [];
  const findings = suspects.filter(({ sha }) => direct.includes(sha)).flatMap((each) => each.findings);
  return {
    version: 1,
    verdict: verdictOf([], findings),
    mode: config.mode,
    branch,
    head: commits.at(-1)?.sha,
    findings,
    reports: [],
  };
}
