import { filterAll, someOf } from '../collections.js';
import type { Config } from '../config/config.js';
import type { Judged } from '../judge/judge.js';
import { isError, type ReportResult, type Waiver } from '../judge/result.js';
import type { Agent } from '../report/authors/agents.js';
import { type Author, isSameAuthor } from '../report/authors/identify.js';
import { claimedCommits } from '../resolve/backing.js';
import type { ResolvedReport } from '../resolve/types.js';
import { ruleById } from '../rules/index.js';
import { covers } from '../rules/support/commits.js';
import type { Thread } from './thread.js';

export interface CureContext {
  thread: Thread;
  config: Config;
  agents: readonly Agent[];
  /** When the report, as it stands, was there to be read. */
  stoodAt(report: ResolvedReport): number;
}

/** A report's result once other reports and waivers are taken into account. `sound` are those with no error. */
export async function cure(judged: Judged, sound: readonly Judged[], context: CureContext): Promise<ReportResult> {
  const { report, result } = judged;
  if (result.verdict !== 'rejected') return result;
  // Only a commit fixes a handoff file.
  const others = report.source.kind === 'file' ? [] : sound;
  const replacement = others.find((each) => replaces(each, report, context));
  const successor =
    replacement ?? (await filterAll(others, (each) => suppliesEvidence(each.report, judged, context)))[0];
  if (successor)
    return {
      ...result,
      verdict: 'superseded',
      supersededBy: successor.report.source,
      isCured: replacement ? undefined : true,
    };
  const waiver = waiverFor(report.author, context.stoodAt(report), context);
  return waiver ? { ...result, verdict: 'waived', waiver } : result;
}

export function waiverFor(
  author: Author | undefined,
  stoodAt: number,
  { thread, config, agents }: CureContext,
): Waiver | undefined {
  const waiver = thread.waivers.find(
    (each) => each.at >= stoodAt && (config['self-waive'] || !author || !isSameAuthor(each.author, author, agents)),
  );
  return waiver && { by: waiver.by, reason: waiver.reason, url: waiver.url };
}

function replaces({ report: later, result }: Judged, rejected: ResolvedReport, context: CureContext): boolean {
  const { thread, agents, stoodAt } = context;
  if (result.verdict !== 'verified' || later.source.kind === 'file' || !later.author || !rejected.author) return false;
  const isEntitled = isSameAuthor(later.author, rejected.author, agents) || thread.writers.has(later.author.login);
  const isNamed = later.parsed.replaces.some(({ target }) =>
    typeof target === 'string'
      ? target === 'all' || rejected.source.kind === 'description'
      : target.postId === rejected.source.id,
  );
  return isEntitled && isNamed && (later.replacesAt ?? 0) >= stoodAt(rejected);
}

async function suppliesEvidence(
  other: ResolvedReport,
  { report, result }: Judged,
  { stoodAt }: CureContext,
): Promise<boolean> {
  const commits = claimedCommits(report.claims).map((citation) => report.locations.get(citation));
  const isLater = stoodAt(other) >= stoodAt(report);
  // With no commit to cover, only a later report says anything about it.
  const isCurable = result.findings.filter(isError).every(({ rule }) => {
    const { curedBy } = ruleById(rule);
    return curedBy !== undefined && (isLater || (curedBy === 'any-proof' && commits.length > 0));
  });
  const { logTips, proof } = other.evidence;
  if (!proof || logTips.length === 0 || !isCurable) return false;
  for (const commit of commits)
    if (!(await someOf(logTips, (tip) => covers(other, other.locations.get(tip), commit)))) return false;
  return true;
}
