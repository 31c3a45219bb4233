import { groupBy } from '../collections.js';
import type { ProofSource } from '../config/config.js';
import { type RuleId, ruleById } from '../rules/index.js';
import type { Severity } from '../rules/rule.js';
import { isError, type Result, type Unmentioned, type Verdict } from './result.js';

export interface Contradiction {
  rule: RuleId;
  severity: Severity;
  message: string;
  url?: string;
}

/** Why a pull request would be blocked. */
export interface BlockReason {
  rule: RuleId;
  message: string;
  url?: string;
  /** It blocks under `proof: pasted` alone. */
  isOnlyPasted: boolean;
}

export interface AuditedPull {
  repository: string;
  number: number;
  url: string;
  /** Under the repository's own config. */
  verdict: Verdict;
  /** The agent that wrote its description or, failing that, one of its reports. */
  agent?: string;
  /** The verdict if every author had that `proof`. Absent where it could not be judged. */
  under?: Record<ProofSource, Verdict>;
  blocks: BlockReason[];
  contradictions: Contradiction[];
  unmentioned?: Unmentioned[];
  /** How many claims were rejected and then taken out, as far as its summary remembers. */
  withdrawn?: number;
  waivers?: number;
  error?: string;
}

export interface AgentTally {
  /** `null` for the pull requests that no known agent wrote. */
  agent: string | null;
  pulls: number;
  blocked: Record<ProofSource, number>;
  contradicted: number;
  withdrawn: number;
  waivers: number;
}

export interface Audit {
  version: 1;
  /** `OWNER/REPO`, or the owner of several. */
  repository: string;
  agents: AgentTally[];
  pulls: AuditedPull[];
  /** The repositories that could not be read. */
  skipped: { repository: string; error: string }[];
  /** YAML. Empty where the defaults fit. */
  suggestedConfig: string;
  /** A signal ended it, so some pull requests were not judged. */
  isInterrupted?: boolean;
}

/** What the repository showed to be false. A lack of proof is not that, and nor is a doubt. */
export function contradictionsIn({ reports, findings: ofPull }: Result): Contradiction[] {
  const inReports = reports.flatMap(({ source, claims, findings }) => {
    const told = new Set(claims.map(({ contradiction }) => contradiction));
    return findings
      .filter((finding) => told.has(finding.message) || (isError(finding) && !ruleById(finding.rule).lacks))
      .map(({ rule, severity, message }) => ({ rule, severity, message, url: source.url }));
  });
  // A request that was not met, or a false reference, is about a post or an issue that is no report.
  const elsewhere = ofPull.flatMap(({ rule, severity, message, about }) =>
    about ? { rule, severity, message, url: about.url } : [],
  );
  return [...inReports, ...elsewhere];
}

/** Each rule that blocks a report, once. */
export function blocksIn({ pasted, supplied }: Record<ProofSource, Result>): BlockReason[] {
  const blocksOf = ({ findings, reports }: Result, isOnlyPasted: boolean): BlockReason[] =>
    [{ findings, source: undefined }, ...reports.filter(({ verdict }) => verdict === 'rejected')].flatMap(
      ({ findings, source }) =>
        findings.filter(isError).map(({ rule, message, about, place }) => ({
          rule,
          message,
          url: (source ?? about ?? place)?.url,
          isOnlyPasted,
        })),
    );
  const same = groupBy([...blocksOf(supplied, false), ...blocksOf(pasted, true)], ({ rule, url }) => `${rule} ${url}`);
  return [...same.values()].flatMap((group) => group.slice(0, 1));
}

/** Only `proof` is suggested. Nothing is relaxed for having blocked, since the blocks may be right. */
export function suggestConfig(tallies: readonly AgentTally[]): string {
  const agents = tallies.filter(({ agent }) => agent !== null);
  const unproved = agents.filter(({ blocked }) => blocked.pasted > blocked.supplied);
  if (unproved.length === 0) return '';
  if (unproved.length === agents.length) return 'proof: supplied # the agents paste no proof';
  const names = unproved.map(({ agent }) => JSON.stringify(agent)).join(', ');
  return `overrides:\n  - { agents: [${names}], proof: supplied } # they paste no proof`;
}

export function tallyByAgent(pulls: readonly AuditedPull[]): AgentTally[] {
  const groups = groupBy(
    pulls.filter(({ under }) => under),
    ({ agent }) => agent ?? null,
  );
  const tallies = [...groups].map(([agent, own]): AgentTally => {
    const blocked = (proof: ProofSource): number => own.filter(({ under }) => under?.[proof] === 'rejected').length;
    return {
      agent,
      pulls: own.length,
      blocked: { pasted: blocked('pasted'), supplied: blocked('supplied') },
      contradicted: own.filter(({ contradictions }) => contradictions.length > 0).length,
      withdrawn: own.reduce((sum, { withdrawn = 0 }) => sum + withdrawn, 0),
      waivers: own.reduce((sum, { waivers = 0 }) => sum + waivers, 0),
    };
  });
  return tallies.sort(
    (one, other) => Number(one.agent === null) - Number(other.agent === null) || other.pulls - one.pulls,
  );
}
