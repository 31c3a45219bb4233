import type { Config } from '../../config/config.js';
import type { Agent } from '../../report/authors/agents.js';
import { type Author, isSameAuthor } from '../../report/authors/identify.js';
import { claimedCommits } from '../../resolve/backing.js';
import type { Case } from '../../resolve/types.js';
import type { RuleId } from '../../rules/index.js';
import { covers } from '../../rules/support/commits.js';
import type { Judged } from '../pipeline.js';
import { isError, type ReportResult, type Waiver } from '../result.js';
import type { Thread } from './thread.js';

const MENDED_BY_ANY_EVIDENCE: readonly RuleId[] = ['missing-log', 'missing-remote-proof'];
const MENDED_BY_LATER_EVIDENCE: readonly RuleId[] = [...MENDED_BY_ANY_EVIDENCE, 'remote-mismatch', 'stale-checkout'];

export interface Setting {
  thread: Thread;
  config: Config;
  agents: readonly Agent[];
  /** When the report, as it stands, was there to be read. */
  stoodAt(report: Case): number;
}

/** A rejected report's result once later reports and waivers have had their say. */
export function mend({ case: rejected, result }: Judged, sound: readonly Judged[], setting: Setting): ReportResult {
  if (result.verdict !== 'rejected') return result;
  // A handoff file is mended only by a commit.
  const successors = rejected.source.kind === 'file' ? [] : sound;
  const successor =
    successors.find((each) => replaces(each, rejected, setting)) ??
    successors.find((each) => suppliesEvidence(each.case, rejected, result, setting));
  if (successor) return { ...result, verdict: 'superseded', supersededBy: successor.case.source };
  const waiver = waiverFor(rejected.author, setting.stoodAt(rejected), setting);
  return waiver ? { ...result, verdict: 'waived', waiver } : result;
}

export function waiverFor(
  author: Author | undefined,
  stoodAt: number,
  { thread, config, agents }: Setting,
): Waiver | undefined {
  const waiver = thread.waivers.find(
    (each) => each.at >= stoodAt && (config['self-waive'] || !author || !isSameAuthor(each.author, author, agents)),
  );
  return waiver && { by: waiver.by, reason: waiver.reason, url: waiver.url };
}

function replaces({ case: later, result }: Judged, rejected: Case, { thread, agents, stoodAt }: Setting): boolean {
  if (result.verdict !== 'verified' || later.source.kind === 'file' || !later.author || !rejected.author) return false;
  const isEntitled = isSameAuthor(later.author, rejected.author, agents) || thread.writers.has(later.author.login);
  const isNamed = later.report.replaces.some(({ target }) =>
    typeof target === 'string'
      ? target === 'all' || rejected.source.kind === 'description'
      : target.postId === rejected.source.id,
  );
  return isEntitled && isNamed && (later.replacesAt ?? 0) >= stoodAt(rejected);
}

function suppliesEvidence(other: Case, rejected: Case, { findings }: ReportResult, { stoodAt }: Setting): boolean {
  const commits = claimedCommits(rejected.claims).map((citation) => rejected.locations.get(citation));
  // With no commit to cover, only a later report says anything about it.
  const mendable =
    stoodAt(other) >= stoodAt(rejected) ? MENDED_BY_LATER_EVIDENCE : commits.length > 0 ? MENDED_BY_ANY_EVIDENCE : [];
  const { logTips, proof } = other.testimony;
  if (!proof || logTips.length === 0 || !findings.filter(isError).every(({ rule }) => mendable.includes(rule)))
    return false;
  return commits.every((commit) => logTips.some((tip) => covers(other.facts, other.locations.get(tip), commit)));
}
