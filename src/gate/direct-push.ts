import { unique } from '../collections.js';
import { levelsFor } from '../judge/levels.js';
import { type Finding, type Result, verdictOf } from '../judge/result.js';
import { agentOfCommit, agentTable } from '../report/authors/identify.js';
import { quote, short } from '../text/quote.js';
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
  const suspects = commits.flatMap((commit) => {
    const agent =
      config.guard && !ignored.includes(commit.login?.toLowerCase() ?? '')
        ? agentOfCommit(commit.author, commit.message, agents)?.id
        : undefined;
    const author = commit.login ? ({ login: commit.login, type: 'User' } as const) : undefined;
    const severity = levelsFor(config, { agent, author })['wrong-branch'] ?? 'error';
    return agent && severity !== 'off' ? [{ ...commit, agent, severity }] : [];
  });
  const asked = unique([...suspects, ...commits.slice(0, 1), ...commits.slice(-1)].map(({ sha }) => sha));
  const direct = suspects.length > 0 ? await forge.withoutPull(asked) : [];
  const findings = suspects
    .filter(({ sha }) => direct.includes(sha))
    .map(
      ({ sha, message, agent, severity }): Finding => ({
        rule: 'wrong-branch',
        severity,
        message: `Commit \`${short(sha)}\` (${quote(message.split('\n')[0] ?? '', 50)}) by the agent ${quote(agent)} went straight to ${quote(branch)}, through no pull request.`,
        fix: [
          'Review it, or revert it in a pull request. If your team commits to this branch on purpose, set `guard: false`.',
          `git show --stat ${short(sha)}`,
        ].join('\n'),
      }),
    );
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
