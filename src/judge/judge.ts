import { defined, mapAll } from '../collections.js';
import type { Config } from '../config/config.js';
import { ownCommits } from '../history/branch.js';
import type { SearchContext } from '../history/locate.js';
import { resolve } from '../history/resolve.js';
import { onBranch, type ResolvedReport, type Submission } from '../history/types.js';
import type { Logger } from '../log.js';
import { needsProof } from '../report/types.js';
import type { Problem, Rule } from '../rules/rule.js';
import { excerpt } from '../text/quote.js';
import { claimResults, type Faults } from './claims.js';
import { levelsFor, policyFor } from './levels.js';
import { isError, type ReportResult } from './result.js';
import { findingsOf, type RuleOutcome, runRules } from './run.js';
import { logDecisions } from './trace.js';

export interface Judged {
  report: ResolvedReport;
  result: ReportResult;
}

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

/** Whether a report is empty, as is each inherited handoff that the branch leaves alone. The rules skip it. */
const isBlank = ({ parsed, handoff }: ResolvedReport): boolean =>
  parsed.lines.length === 0 && !parsed.unreadable && !handoff;

async function judge(report: ResolvedReport, config: Config): Promise<ReportResult> {
  const faults: Faults = { rejected: new Set(), contradicted: new Map(), doubted: new Set() };
  const proofs: ReportResult['proofs'] = { hash: 'ok', log: 'ok', remote: 'ok' };
  const observe = ({ rule, problem, severity }: RuleOutcome): void => {
    const { certainty = 'sure' } = problem;
    if (certainty === 'sure') markProofs(proofs, rule, problem);
    const atFault = problem.claim ?? problem.citation ?? report;
    const disputes = rule.disputesReport || (rule.contradicts && atFault !== report);
    if (disputes && certainty === 'doubtful') faults.doubted.add(atFault);
    if (disputes && certainty === 'sure' && !faults.contradicted.has(atFault))
      faults.contradicted.set(atFault, problem.message);
    if (severity === 'error') faults.rejected.add(atFault);
  };
  const outcomes = isBlank(report) ? [] : await runRules((rule) => rule.check?.(report), levelsFor(config, report));
  const findings = findingsOf(outcomes, { pull: report.target.pull, lines: report.parsed.lines, observe });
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
    findings,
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

/** Marks proofs as missing or wrong, even if the rule is off, so that a tick always means "checked". */
function markProofs(proofs: ReportResult['proofs'], rule: Rule, problem: Problem): void {
  const isAboutClaim = (problem.claim ?? problem.citation) !== undefined;
  for (const name of rule.lacks ?? []) proofs[name] = 'missing';
  for (const name of rule.disproves ?? []) if ((name === 'hash') === isAboutClaim) proofs[name] = 'wrong';
}
