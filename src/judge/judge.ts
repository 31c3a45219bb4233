import { defined, mapAll } from '../collections.js';
import type { Config } from '../config/config.js';
import type { Logger } from '../log.js';
import { needsProof } from '../report/types.js';
import { ownCommits } from '../resolve/branch.js';
import type { SearchContext } from '../resolve/locate.js';
import { resolve } from '../resolve/resolve.js';
import { onBranch, type ResolvedReport, type Submission } from '../resolve/types.js';
import { RULES } from '../rules/index.js';
import type { Problem, RuleInfo } from '../rules/rule.js';
import { excerpt } from '../text/quote.js';
import { maskSecrets } from '../text/secrets.js';
import { claimResults, type Faults } from './claims.js';
import { severityOf, sorted, toFinding } from './findings.js';
import { levelOf, levelsFor, policyFor } from './levels.js';
import { type Finding, isError, type ReportResult } from './result.js';
import { logDecisions } from './trace.js';

export interface Judged {
  report: ResolvedReport;
  result: ReportResult;
}

/** Past this, more findings of one rule teach nothing and only cost memory. Their claims are still rejected. */
const MAX_FINDINGS_OF_A_RULE = 2000;
const SUPPLIED_COMMITS = 5;

/** Resolves the reports against the remote, and runs every rule on each. */
export async function judgeAll(
  context: SearchContext,
  submissions: readonly Submission[],
  config: Config,
  log: Logger,
): Promise<Judged[]> {
  const reports = await resolve(context.repository, context.target, submissions, (each) => policyFor(config, each));
  const judged = await mapAll(reports, async (report) => ({ report, result: await judge(report, config) }));
  for (const each of judged) logDecisions(each, log);
  return judged;
}

/** A checkout may have inherited a thousand handoffs, to which its branch adds nothing. */
const isBlank = ({ parsed, handoff }: ResolvedReport): boolean =>
  parsed.lines.length === 0 && !parsed.unreadable && !handoff;

async function judge(report: ResolvedReport, config: Config): Promise<ReportResult> {
  const levels = levelsFor(config, report);
  const findings: Finding[] = [];
  const faults: Faults = { rejected: new Set(), contradicted: new Map(), doubted: new Set() };
  const proofs: ReportResult['proofs'] = { hash: 'ok', log: 'ok', remote: 'ok' };
  // All rules ask at once, so that the repository can answer them in few batches.
  const answers = await mapAll(isBlank(report) ? [] : RULES, async (rule) =>
    'check' in rule ? { rule, problems: await rule.check(report) } : undefined,
  );
  for (const { rule, problems } of answers) {
    const level = levelOf(rule, levels);
    let found = 0;
    for (const problem of problems) {
      if (!problem) continue;
      const { certainty = 'sure' } = problem;
      const severity = severityOf(level === 'off' ? 'note' : level, problem);
      if (certainty === 'sure') markProofs(proofs, rule, problem);
      const atFault = problem.claim ?? problem.citation ?? report;
      const disputes = rule.disputesReport || (rule.contradicts && atFault !== report);
      if (disputes && certainty === 'doubtful') faults.doubted.add(atFault);
      if (disputes && certainty === 'sure' && !faults.contradicted.has(atFault))
        faults.contradicted.set(atFault, problem.message);
      if (level === 'off') continue;
      if (severity === 'error') faults.rejected.add(atFault);
      if (found++ < MAX_FINDINGS_OF_A_RULE)
        findings.push({
          ...toFinding(rule.id, severity, problem, report.target.pull),
          isCuredByProof: problem.isCuredByProof ?? (rule.fixedBy ? true : undefined),
          excerpt: excerptOf(report, problem),
        });
    }
  }
  const hasClaims = report.claims.some(({ claim }) => needsProof(claim));
  return {
    source: { ...report.source, author: report.author?.login, agent: report.agent },
    verdict: findings.some(isError) ? 'rejected' : hasClaims ? 'verified' : 'no-claims',
    proofs,
    evidenceTip: onBranch(report.evidence.tip && report.locations.get(report.evidence.tip)),
    claims: hasClaims ? await claimResults(report, faults) : [],
    commits: [...report.locations].map(([{ cited, line }, location]) => ({
      cited,
      line,
      sha: location.state === 'local-only' ? null : (location.sha ?? null),
      state: location.state,
      rewrittenTo: location.state === 'rewritten' ? location.now : undefined,
    })),
    findings: sorted(findings),
    supplied: hasClaims && report.policy.isProofSupplied ? await newestCommits(report) : undefined,
  };
}

/** What `git log` would show of the branch's own commits. */
async function newestCommits(report: ResolvedReport): Promise<ReportResult['supplied']> {
  const own = [...(await ownCommits(report))].slice(0, SUPPLIED_COMMITS);
  const commits = await mapAll(own.length > 0 ? own : defined([report.target.head]), (sha) =>
    report.repository.commit(sha),
  );
  return commits.map(({ sha, subject }) => ({ sha, subject: excerpt(subject) }));
}

/** A proof is shown as missing even where its rule is off, so that a tick always means that it was checked. */
function markProofs(proofs: ReportResult['proofs'], rule: RuleInfo, problem: Problem): void {
  const isAboutClaim = (problem.claim ?? problem.citation) !== undefined;
  for (const name of rule.lacks ?? []) proofs[name] = 'missing';
  for (const name of rule.disproves ?? []) if ((name === 'hash') === isAboutClaim) proofs[name] = 'wrong';
}

/** The part of the line around the citation. It is masked before it is cut, so that no credential is cut out of its pattern. */
function excerptOf({ parsed }: ResolvedReport, { line, citation }: Problem): string | undefined {
  const text = maskSecrets(parsed.lines[(line ?? 0) - 1]?.slice(0, 3000) ?? '');
  const start = citation ? Math.max(0, text.indexOf(citation.cited) - 60) : 0;
  return text.trim() ? `${start > 0 ? '…' : ''}${excerpt(text.slice(start))}` : undefined;
}
