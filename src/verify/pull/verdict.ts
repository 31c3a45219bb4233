import { createHash } from 'node:crypto';
import type { Config } from '../../config/config.js';
import type { Agent } from '../../report/authors/agents.js';
import { agentByLogin, isNamed } from '../../report/authors/identify.js';
import { substanceOf } from '../../report/substance.js';
import type { Case } from '../../resolve/types.js';
import type { Overview } from '../../rules/rule.js';
import { quote } from '../../text/quote.js';
import { levelsFor, review } from '../judge.js';
import { type Judged, verifiedCases } from '../pipeline.js';
import { isError, type Result, verdictOf } from '../result.js';
import type { PullRequest } from './host.js';
import { type Memory, recallMemory } from './memory.js';
import { mend, type Setting, waiverFor } from './mending.js';
import type { Thread } from './thread.js';

export interface Judgement {
  result: Result;
  memory: Memory;
}

const MOST_REMEMBERED_HANDOFFS = 50;

const versionOf = ({ source, report }: Case): string =>
  createHash('sha256')
    .update(`${source.path}\0${substanceOf(report)}`)
    .digest('hex')
    .slice(0, 16);

/** The pull request's verdict: it is rejected while any report is, or while it owes one. */
export function conclude(
  all: readonly Judged[],
  pull: PullRequest,
  thread: Thread,
  config: Config,
  agents: readonly Agent[],
): Judgement {
  const recalled = recallMemory(pull.summaries[0]?.body);
  const newestPost = pull.posts.reduce((newest, { createdAt }) => Math.max(newest, createdAt), 0);
  // A rebase pushes the same handoff again, so its first time is remembered. With no push history, it is known only to
  // be older than the posts made after a run first saw it.
  const stoodAt = (report: Case): number =>
    (report.source.path ? recalled.handoffs[versionOf(report)] : undefined) ??
    report.timing.writtenAt ??
    newestPost + 1;
  const setting: Setting = { thread, config, agents, stoodAt };

  const supportSources = new Set(thread.support.map(({ source }) => source));
  const sound = all.filter(({ result }) => !result.findings.some(isError));
  const judged = all
    .filter((each) => !supportSources.has(each.case.source) || sound.includes(each))
    .map((each) => ({ ...each, result: mend(each, sound, setting) }));
  const reports = judged.map(({ result }) => ({ ...result, source: { ...result.source, pullRequest: pull.number } }));
  const rejected = judged.filter(({ result }) => result.verdict === 'rejected').map((each) => each.case);

  const hasReport = reports.some(({ verdict }) => verdict !== 'no-claims');
  const isIgnored = (author: PullRequest['author']): boolean =>
    config['ignore-authors'].some((login) => isNamed(author, login, agents));
  const withdrawn = !hasReport && recalled.rejected && !isIgnored(recalled.rejected) ? recalled.rejected : undefined;
  const isAgents =
    !hasReport && !pull.isDraft && agentByLogin(pull.author, agents) !== undefined && !isIgnored(pull.author);
  const owed: Overview['owesReport'] = withdrawn
    ? { reason: 'withdrawn', name: quote(withdrawn.name) }
    : isAgents
      ? { reason: 'agent' }
      : undefined;
  const waiver = owed && waiverFor(withdrawn ?? pull.author, withdrawn?.at ?? 0, setting);

  const levels = levelsFor(config, { author: pull.author, agent: thread.agent });
  const findings = review(
    { facts: all[0]?.case.facts, verified: verifiedCases(judged), owesReport: waiver ? undefined : owed },
    levels,
  );
  const last = rejected.toSorted((one, other) => stoodAt(one) - stoodAt(other)).at(-1);
  const failing = judged.filter(
    (each) => each.case.source.path && ['rejected', 'waived'].includes(each.result.verdict),
  );
  return {
    result: {
      version: 1,
      verdict: verdictOf(reports, findings),
      mode: config.mode,
      branch: pull.branch,
      head: pull.head,
      findings,
      reports,
      waiver,
    },
    memory: {
      version: 1,
      rejected: last
        ? {
            name: (last.source.path ?? last.source.kind).slice(0, 200),
            ...(last.author ?? pull.author),
            at: stoodAt(last),
          }
        : withdrawn,
      handoffs: Object.fromEntries(
        failing.slice(0, MOST_REMEMBERED_HANDOFFS).map((each) => [versionOf(each.case), stoodAt(each.case)]),
      ),
    },
  };
}
