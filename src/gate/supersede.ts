import { filterAll, someOf } from '../collections.js';
import { claimedCommits } from '../history/backing.js';
import type { ResolvedReport } from '../history/types.js';
import type { Judged } from '../judge/judge.js';
import { isError, type ReportResult } from '../judge/result.js';
import type { Agent } from '../report/authors/agents.js';
import { isSameAuthor } from '../report/authors/identify.js';
import { ruleById } from '../rules/index.js';
import { covers } from '../rules/support/commits.js';
import { pushedWorkFor } from '../rules/support/pushed-work.js';
import type { Thread } from './thread.js';
import type { Waivers } from './waivers.js';

export interface SupersedeContext {
  thread: Thread;
  waivers: Waivers;
  agents: readonly Agent[];
  /** When the report's current text was published. */
  publishedAt(report: ResolvedReport): number;
  /** For a report whose edits the forge does not date: when it was first posted. It cannot be shown to be any later. */
  undatedSince(report: ResolvedReport): number | undefined;
}

/** A report's result once other reports and waivers are taken into account. `sound` are those with no error. */
export async function supersede(
  judged: Judged,
  sound: readonly Judged[],
  context: SupersedeContext,
): Promise<ReportResult> {
  const { report, result } = judged;
  if (result.verdict !== 'rejected') return result;
  // Only a commit fixes a handoff file.
  const others = report.source.kind === 'file' ? [] : sound;
  const replacement = others.find((each) => replaces(each, report, context));
  const proves = async (each: Judged): Promise<boolean> =>
    (await suppliesEvidence(each.report, judged, context)) || provesItsTip(each, judged, context);
  const successor = replacement ?? (await filterAll(others, proves))[0];
  if (successor)
    return {
      ...result,
      verdict: 'superseded',
      supersededBy: successor.report.source,
      isCured: replacement ? undefined : true,
    };
  const waiver = context.waivers.covering({ author: report.author, publishedAt: context.publishedAt(report) });
  return waiver ? { ...result, verdict: 'waived', waiver } : result;
}

const follows = (
  other: ResolvedReport,
  report: ResolvedReport,
  { publishedAt, undatedSince }: SupersedeContext,
): boolean => (undatedSince(other) ?? publishedAt(other)) >= publishedAt(report);

function replaces({ report: later, result }: Judged, rejected: ResolvedReport, context: SupersedeContext): boolean {
  const { thread, agents, publishedAt, undatedSince } = context;
  if (result.verdict !== 'verified' || later.source.kind === 'file' || !later.author || !rejected.author) return false;
  const isEntitled = isSameAuthor(later.author, rejected.author, agents) || thread.writers.has(later.author.login);
  const isNamed = later.parsed.replaces.some(({ target }) =>
    typeof target === 'string'
      ? target === 'all' || rejected.source.kind === 'description'
      : target.postId === rejected.source.id,
  );
  return isEntitled && isNamed && (undatedSince(later) ?? later.replacesAt ?? 0) >= publishedAt(rejected);
}

async function suppliesEvidence(
  other: ResolvedReport,
  { report, result }: Judged,
  context: SupersedeContext,
): Promise<boolean> {
  const commits = claimedCommits(report.claims).map((citation) => report.locations.get(citation));
  const isLater = follows(other, report, context);
  // With no commit to cover, only a later report says anything about it.
  const lacksOnlyEvidence = result.findings.filter(isError).every(({ rule }) => {
    const { fixedBy } = ruleById(rule);
    return fixedBy === 'any-proof' ? isLater || commits.length > 0 : fixedBy === 'later-proof' && isLater;
  });
  const { logTips, proof } = other.evidence;
  if (!proof || logTips.length === 0 || !lacksOnlyEvidence) return false;
  for (const commit of commits)
    if (!(await someOf(logTips, (tip) => covers(other, other.locations.get(tip), commit)))) return false;
  return true;
}

/** Whether another post proves the same tip or a later one, for a report that lacks only proof. */
async function provesItsTip(
  { report: other, result: { proofs } }: Judged,
  { report, result }: Judged,
  context: SupersedeContext,
): Promise<boolean> {
  const { thread, agents } = context;
  const { proof, logTips, tip } = other.evidence;
  const isTrue = proof && logTips.length > 0 && proofs.log === 'ok' && proofs.remote === 'ok';
  const lacksOnlyProof = result.findings
    .filter(isError)
    .every(({ rule, isCuredByProof }) => isCuredByProof && ruleById(rule).lacks);
  if (!isTrue || !lacksOnlyProof || !other.author || !report.author || other.source.kind === 'file') return false;
  const shown = tip && other.locations.get(tip)?.sha;
  const { tipThen } = report.timing;
  // A later proof may follow a rebase, and then shows no descendant.
  const isCurrent =
    follows(other, report, context) ||
    (shown && tipThen && (await report.repository.reaches(shown, tipThen)) && !(await restsOnLateWork(report)));
  if (!isCurrent) return false;
  const isSameAgent = other.agent !== undefined && other.agent === report.agent;
  return isSameAgent || isSameAuthor(other.author, report.author, agents) || thread.canWrite(other.author);
}

const restsOnLateWork = (report: ResolvedReport): Promise<boolean> =>
  someOf(
    report.claims,
    async ({ claim, backing }) => backing === 'none' && (await pushedWorkFor(report, claim)) === 'late',
  );
