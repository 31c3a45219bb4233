import { groupBy } from '../collections.js';
import type { ProofSource } from '../config/config.js';
import type { RuleId } from '../rules/index.js';
import { ruleById } from '../rules/index.js';
import type { Severity } from '../rules/rule.js';
import type { Result, Unmentioned, Verdict } from './result.js';
import { isError } from './result.js';
export interface Contradiction {
  rule: RuleId;
  severity: Severity;
  message: string;
  url?: string;
}

export interface AuditedPull {
  number: number;
  url: string;
  /** Under the repository's own config. */
  verdict: Verdict;
  /** The agent that wrote its description or, failing that, one of its reports. */
  agent?: string;
  /** The verdict if every author had that `proof`. Absent where it could not be judged. */
  under?: Record<ProofSource, Verdict>;
  contradictions: Contradiction[];
  unmentioned?: Unmentioned[];
  error?: string;
}

export interface AgentTally {
  /** `null` for the pull requests that no known agent wrote. */
  agent: string | null;
  pulls: number;
  blocked: Record<ProofSource, number>;
  contradicted: number;
}

export interface Audit {
  version: 1;
  repository: string;
  agents: AgentTally[];
  pulls: AuditedPull[];
}

/** What the repository showed to be false. A lack of proof is not that, and nor is a doubt. */
export function contradictionsIn({ reports }: Result): Contradiction[] {
  return reports.flatMap(({ source, claims, findings }) => {
    const told = new Set(claims.map(({ contradiction }) => contradiction));
    return findings
      .filter((finding) => told.has(finding.message) || (isError(finding) && !ruleById(finding.rule).lacks))
      .map(({ rule, severity, message }) => ({ rule, severity, message, url: source.url }));
  });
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
    };
  });
  return tallies.sort(
    (one, other) => Number(one.agent === null) - Number(other.agent === null) || other.pulls - one.pulls,
  );
}
