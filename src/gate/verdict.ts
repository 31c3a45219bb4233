import { defined, mapAll } from '../collections.js';
import type { Config } from '../config/config.js';
import type { ResolvedReport } from '../history/types.js';
import type { Judged } from '../judge/judge.js';
import { levelsFor, modeFor } from '../judge/levels.js';
import { isError, type Result, verdictOf } from '../judge/result.js';
import { review } from '../judge/review.js';
import type { Agent } from '../report/authors/agents.js';
import { agentByLogin, isNamed } from '../report/authors/identify.js';
import { handoffMatcher } from '../report/handoff/paths.js';
import { contentKey, normalisedText } from '../report/substance.js';
import type { Overview } from '../rules/rule.js';
import { digestOf } from '../text/digest.js';
import { quote } from '../text/quote.js';
import type { Capabilities, PullRequest } from './forge.js';
import { type Memory, recallMemory } from './memory.js';
import { type SupersedeContext, supersede } from './supersede.js';
import type { Thread } from './thread.js';
import { Waivers } from './waivers.js';
import { trackFalseClaims } from './withdrawn.js';

export interface Judgement {
  result: Result;
  memory: Memory;
  /** Those that the config knows. Absent where it could not be read. */
  agents?: readonly Agent[];
}

const MAX_REMEMBERED_HANDOFFS = 50;

/** A report's key in the memory. It hashes the text, so that it survives a refit of the classifiers. */
const versionOf = ({ source, parsed }: ResolvedReport): string => digestOf(`${source.path}\0${normalisedText(parsed)}`);
/** The key that summaries from before 0.3 used. */
const formerVersionOf = ({ source, parsed }: ResolvedReport): string =>
  digestOf(`${source.path}\0${contentKey(parsed)}`);

/** Whether a remembered report, named by kind or path, still counts. The config may have excluded its file since. */
const isStillJudged = (name: string, { handoffs }: Config): boolean =>
  /^(?:description|comment|review|review-comment)$/.test(name) || handoffMatcher(handoffs)(name);

/** The pull request's verdict: it is rejected while any report is, or while it owes one. */
export async function conclude(
  all: readonly Judged[],
  pull: PullRequest,
  thread: Thread,
  config: Config,
  agents: readonly Agent[],
  { editHistory }: Capabilities,
): Promise<Judgement> {
  const recalled = recallMemory(pull.summaries[0]?.body);
  const newestPost = pull.posts.reduce((newest, { createdAt }) => Math.max(newest, createdAt), 0);
  // A rebase pushes the same handoff again, and some forges do not date an edit of the description.
  const undatedSince = ({ source }: ResolvedReport): number | undefined =>
    source.kind === 'description' && !editHistory ? pull.createdAt : undefined;
  const isRemembered = (report: ResolvedReport): boolean =>
    report.source.path !== undefined || undatedSince(report) !== undefined;
  // So the first time of each version is remembered. With no push history, it is known only to
  // be older than the posts made after a run first saw it.
  const publishedAt = (report: ResolvedReport): number =>
    (isRemembered(report)
      ? (recalled.handoffs[versionOf(report)] ?? recalled.handoffs[formerVersionOf(report)])
      : undefined) ??
    report.changedAt ??
    report.timing.writtenAt ??
    newestPost + 1;
  const waivers = new Waivers(thread.waivers, config, agents);
  const context: SupersedeContext = { thread, waivers, agents, publishedAt, undatedSince };

  const supportSources = new Set(thread.support.map(({ source }) => source));
  const sound = all.filter(({ result }) => !result.findings.some(isError));
  const counted = all.filter((each) => !supportSources.has(each.report.source) || sound.includes(each));
  const judged = await mapAll(counted, async (each) => ({ ...each, result: await supersede(each, sound, context) }));
  const reports = judged.map(({ result }) => ({ ...result, source: { ...result.source, pullRequest: pull.number } }));
  const rejected = judged.filter(({ result }) => result.verdict === 'rejected').map((each) => each.report);

  const hasReport = reports.some(({ verdict }) => verdict !== 'no-claims');
  const isIgnored = (author: PullRequest['author']): boolean =>
    config['ignore-authors'].some((login) => isNamed(author, login, agents));
  const withdrawn =
    !hasReport && recalled.rejected && !isIgnored(recalled.rejected) && isStillJudged(recalled.rejected.name, config)
      ? recalled.rejected
      : undefined;
  const isAgents =
    !hasReport && !pull.isDraft && agentByLogin(pull.author, agents) !== undefined && !isIgnored(pull.author);
  const owed: Overview['owesReport'] = withdrawn
    ? { reason: 'withdrawn', name: quote(withdrawn.name) }
    : isAgents
      ? { reason: 'agent' }
      : undefined;
  const debt = owed && { author: withdrawn ?? pull.author, publishedAt: withdrawn?.at ?? 0 };
  const waiver = debt && waivers.covering(debt);
  const standing = [
    ...rejected.map((report) => ({ author: report.author, publishedAt: publishedAt(report) })),
    ...(debt && !waiver ? [debt] : []),
  ];
  const opener = { author: pull.author, agent: thread.agent };
  const falseClaims = trackFalseClaims(recalled.falseClaims ?? [], judged, pull.head);
  const { findings: found, ...listed } = await review({
    context: all[0]?.report,
    judged,
    levels: levelsFor(config, opener),
    mustMention: config['must-mention'],
    otherTexts: thread.otherTexts,
    ...thread.asked,
    owesReport: waiver ? undefined : owed,
    withdrawn: falseClaims.filter(({ head }) => !head),
  });
  // An error about the change itself dates from the push of the head.
  const pushedAt = all[0]?.report.target.timeline?.tips.at(-1)?.from ?? 0;
  const ofChange =
    !owed && found.some(isError) ? { author: pull.author, publishedAt: Math.max(0, pushedAt) } : undefined;
  const changeWaiver = ofChange && waivers.covering(ofChange);
  const findings = changeWaiver ? found.filter((finding) => !isError(finding)) : found;
  const refusedWaivers = waivers.refused(ofChange && !changeWaiver ? [...standing, ofChange] : standing);
  const last = rejected.toSorted((one, other) => publishedAt(one) - publishedAt(other)).at(-1);
  const failing = judged.filter(
    ({ report, result }) => isRemembered(report) && ['rejected', 'waived', 'superseded'].includes(result.verdict),
  );
  const [posted] = all.filter(({ report }) => report.written.kind === 'posted');
  const unavailable = defined([
    posted && !editHistory ? ('edit-history' as const) : undefined,
    posted && !posted.report.target.timeline ? ('push-history' as const) : undefined,
  ]);
  const answerable = [...rejected, ...(rejected.length === 0 || findings.some(isError) ? [opener] : [])];
  return {
    agents,
    result: {
      version: 1,
      verdict: verdictOf(reports, findings),
      // One agent's trial in warn mode lets no other's rejection through.
      mode: answerable.some((writer) => modeFor(config, writer) === 'enforce') ? 'enforce' : 'warn',
      branch: pull.branch,
      head: pull.head,
      findings,
      reports,
      ...listed,
      waiver: waiver ?? changeWaiver,
      unavailable: unavailable.length > 0 ? unavailable : undefined,
      refusedWaivers: refusedWaivers.length > 0 ? refusedWaivers : undefined,
    },
    memory: {
      version: 1,
      rejected: last
        ? {
            name: (last.source.path ?? last.source.kind).slice(0, 200),
            ...(last.author ?? pull.author),
            at: publishedAt(last),
          }
        : withdrawn,
      falseClaims: falseClaims.length > 0 ? falseClaims : undefined,
      handoffs: Object.fromEntries(
        failing.slice(0, MAX_REMEMBERED_HANDOFFS).map((each) => [versionOf(each.report), publishedAt(each.report)]),
      ),
    },
  };
}
