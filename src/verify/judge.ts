import type { Config, RuleLevels } from '../config/config.js';
import { agentTable, isNamed } from '../report/authors/identify.js';
import { type Case, onBranch, type Submission } from '../resolve/types.js';
import { RULES, type RuleId } from '../rules/index.js';
import type { Overview, Problem, Severity } from '../rules/rule.js';
import { excerpt } from '../text/quote.js';
import { maskSecrets } from '../text/secrets.js';
import { type ClaimResult, type Finding, isError, type ProofState, type ReportResult } from './result.js';

const GRAVEST_FIRST: readonly Severity[] = ['error', 'warning', 'note'];
/** Past this, more findings of one rule teach nothing and only cost memory. Their claims are still rejected. */
const MOST_FINDINGS_OF_A_RULE = 2000;

const PROOF_RULES: Record<keyof ReportResult['proofs'], { missing: RuleId; wrong: RuleId[] }> = {
  hash: {
    missing: 'missing-hash',
    wrong: ['unknown-commit', 'unpushed-commit', 'ambiguous-commit', 'wrong-branch', 'dropped-commit', 'empty-commit'],
  },
  log: { missing: 'missing-log', wrong: ['log-mismatch', 'unknown-commit', 'unpushed-commit', 'ambiguous-commit'] },
  remote: { missing: 'missing-remote-proof', wrong: ['remote-mismatch', 'stale-checkout', 'wrong-branch'] },
};

/** The config's severities for one author, with later overrides winning. */
export function levelsFor(config: Config, { author, agent }: Pick<Submission, 'author' | 'agent'>): RuleLevels {
  const agents = agentTable(config.agents);
  const applying = config.overrides.filter(
    (override) =>
      (agent && override.agents?.includes(agent)) ||
      (author && override.authors?.some((login) => isNamed(author, login, agents))),
  );
  return Object.assign({}, config.rules, ...applying.map(({ rules }) => rules));
}

function toFinding(
  rule: RuleId,
  severity: Severity,
  { line, message, fix, commands = [], cause, timeline }: Problem,
): Finding {
  const moments = timeline?.map(({ at, event }) => ({ at: new Date(at).toISOString().replace('.000', ''), event }));
  return { rule, severity, line, message, fix: [fix, ...commands].join('\n'), cause, timeline: moments };
}

const milder = (one: Severity, other: Severity = 'error'): Severity =>
  GRAVEST_FIRST[Math.max(GRAVEST_FIRST.indexOf(one), GRAVEST_FIRST.indexOf(other))] ?? one;

const sorted = (findings: readonly Finding[]): Finding[] =>
  findings.toSorted(
    (one, other) =>
      GRAVEST_FIRST.indexOf(one.severity) - GRAVEST_FIRST.indexOf(other.severity) ||
      (one.line ?? 0) - (other.line ?? 0),
  );

/** Runs every report rule on one case. */
export function judge(report: Case, config: Config): ReportResult {
  const levels = levelsFor(config, report);
  const findings: Finding[] = [];
  const faulted = new Set<unknown>();
  const proofs: ReportResult['proofs'] = { hash: 'ok', log: 'ok', remote: 'ok' };
  for (const rule of RULES) {
    const level = levels[rule.id] ?? rule.severity;
    if (!('check' in rule)) continue;
    let found = 0;
    for (const problem of rule.check(report)) {
      const severity = milder(level === 'off' ? 'note' : level, problem.atMost);
      markProofs(proofs, rule.id, problem, severity);
      if (level === 'off') continue;
      if (severity === 'error') faulted.add(problem.claim ?? problem.citation ?? report);
      if (found++ < MOST_FINDINGS_OF_A_RULE)
        findings.push({ ...toFinding(rule.id, severity, problem), excerpt: excerptOf(report, problem) });
    }
  }
  const hasClaims = report.claims.some(({ claim }) => claim.kind !== 'tests');
  return {
    source: { ...report.source, author: report.author?.login, agent: report.agent },
    verdict: findings.some(isError) ? 'rejected' : hasClaims ? 'verified' : 'no-claims',
    proofs,
    evidenceTip: onBranch(report.testimony.tip && report.locations.get(report.testimony.tip)),
    claims: hasClaims ? claimResults(report, faulted) : [],
    commits: [...report.locations].map(([{ cited, line }, location]) => ({
      cited,
      line,
      sha: location.state === 'local-only' ? null : (location.sha ?? null),
      state: location.state,
      rewrittenTo: location.state === 'rewritten' ? location.now : undefined,
    })),
    findings: sorted(findings),
  };
}

/** A proof is shown as missing even where its rule is off, so that a tick always means that it was checked. */
function markProofs(proofs: ReportResult['proofs'], rule: RuleId, problem: Problem, severity: Severity): void {
  const isAboutClaim = (problem.claim ?? problem.citation) !== undefined;
  for (const name of ['hash', 'log', 'remote'] as const) {
    const { missing, wrong } = PROOF_RULES[name];
    const isWrong =
      wrong.includes(rule) &&
      (name === 'hash') === isAboutClaim &&
      (severity === 'error' || problem.atMost === undefined);
    const state: ProofState | undefined = isWrong
      ? 'wrong'
      : rule === missing || rule === 'unreadable-report'
        ? 'missing'
        : undefined;
    if (state) proofs[name] = state;
  }
}

function claimResults(report: Case, faulted: ReadonlySet<unknown>): ClaimResult[] {
  const described = new Map<unknown, { cited: string[]; isFaulted: boolean }>();
  return report.claims.map(({ claim, commits, backing }) => {
    const backers = described.get(commits) ?? {
      cited: [...new Set(commits.slice(0, 20).map(({ cited }) => cited))],
      isFaulted: commits.some((each) => faulted.has(each)),
    };
    if (commits.length > 1) described.set(commits, backers);
    const isRejected = faulted.has(report) || faulted.has(claim) || backers.isFaulted;
    return {
      line: claim.line,
      verdict: isRejected ? 'rejected' : 'verified',
      kind: claim.kind,
      text: excerpt(claim.text),
      commits: backers.cited,
      backing,
    };
  });
}

/** The part of the line around the citation. It is masked before it is cut, so that no credential is cut out of its pattern. */
function excerptOf({ report }: Case, { line, citation }: Problem): string | undefined {
  const text = maskSecrets(report.lines[(line ?? 0) - 1]?.slice(0, 3000) ?? '');
  const start = citation ? Math.max(0, text.indexOf(citation.cited) - 60) : 0;
  return text.trim() ? `${start > 0 ? '…' : ''}${excerpt(text.slice(start))}` : undefined;
}

/** Runs the rules that look at all reports together. */
export function review(overview: Overview, levels: RuleLevels): Finding[] {
  const findings = RULES.flatMap((rule) => {
    const level = levels[rule.id] ?? rule.severity;
    return 'review' in rule && level !== 'off'
      ? [...rule.review(overview)].map((problem) => toFinding(rule.id, level, problem))
      : [];
  });
  return sorted(findings);
}
