import { memoised, memoisedWeakly } from '../collections.js';
import type { RuleLevels } from '../config/config.js';
import type { PullFacts, SourceLocation } from '../history/types.js';
import type { Certainty } from '../report/types.js';
import { RULES, type RuleId } from '../rules/index.js';
import type { Problem, Problems, Rule, Severity } from '../rules/rule.js';
import type { Prose } from '../text/prose.js';
import { excerpt } from '../text/quote.js';
import type { Finding, LinkedPlace } from './result.js';

/** What one rule found. */
export interface RuleOutcome {
  rule: Rule<RuleId>;
  problem: Problem;
  /** Absent where the rule is off. */
  severity?: Severity;
}

const WORST_FIRST: readonly Severity[] = ['error', 'warning', 'note'];
const WORST_SEVERITY: Readonly<Record<Certainty, Severity>> = { sure: 'error', doubtful: 'warning', unlikely: 'note' };

/** The rule's level, lowered as far as the problem is in doubt. */
function severityOf(rule: Rule<RuleId>, problem: Problem, levels: RuleLevels): Severity | undefined {
  const level = levels[rule.id] ?? rule.severity;
  if (problem.isRequired || (problem.blocksByDefault && !levels[rule.id])) return 'error';
  if (level === 'off') return undefined;
  return WORST_FIRST[
    Math.max(WORST_FIRST.indexOf(level), WORST_FIRST.indexOf(WORST_SEVERITY[problem.certainty ?? 'sure']))
  ];
}

/** Runs all rules concurrently, so that the repository can batch their lookups. */
export async function runRules(
  ask: (rule: Rule<RuleId>) => Problems | undefined,
  levels: RuleLevels,
): Promise<Iterable<RuleOutcome>> {
  const answers = await Promise.all(RULES.map(async (rule) => ({ rule, problems: (await ask(rule)) ?? [] })));
  // One at a time, since a report may hold 50,000 claims.
  return (function* () {
    for (const { rule, problems } of answers)
      for (const problem of problems) if (problem) yield { rule, problem, severity: severityOf(rule, problem, levels) };
  })();
}

/** Past this, more findings of one rule teach nothing and only cost memory. */
const MAX_FINDINGS_OF_A_RULE = 2000;

/** The findings, worst first. `observe` sees every outcome, also those that give no finding. */
export function findingsOf(
  outcomes: Iterable<RuleOutcome>,
  {
    pull,
    lines = [],
    observe,
  }: { pull?: PullFacts; lines?: readonly Prose[]; observe?(outcome: RuleOutcome): void } = {},
): Finding[] {
  const findings: Finding[] = [];
  for (const outcome of outcomes) {
    observe?.(outcome);
    const { rule, problem, severity } = outcome;
    if (!severity || findings.at(-MAX_FINDINGS_OF_A_RULE)?.rule === rule.id) continue;
    const { line, message, fix, commands = [], cause, timeline, place, about } = problem;
    findings.push({
      rule: rule.id,
      severity,
      line,
      message,
      fix: [fix, ...commands].join('\n'),
      cause,
      timeline: timeline?.map(({ at, event }) => ({ at: new Date(at).toISOString().replace('.000', ''), event })),
      place: place && linked(place, pull),
      about,
      isCuredByProof: problem.isCuredByProof ?? (rule.fixedBy ? true : undefined),
      excerpt: excerptOf(lines, problem),
    });
  }
  return findings.sort(
    (one, other) =>
      WORST_FIRST.indexOf(one.severity) - WORST_FIRST.indexOf(other.severity) || (one.line ?? 0) - (other.line ?? 0),
  );
}

export const linked = (place: SourceLocation, pull?: PullFacts): LinkedPlace => ({
  path: place.path,
  line: place.line,
  isRemoved: place.isRemoved || undefined,
  url: pull?.linkTo(place),
});

/** One line may hold megabytes, and thousands of findings. */
const startsOf = memoisedWeakly((lines: readonly Prose[]) =>
  memoised((at: number) => excerpt(lines[at - 1] ?? '', 3000)),
);

/** The part of the line around the citation. */
function excerptOf(lines: readonly Prose[], { line, citation }: Problem): string | undefined {
  const text = startsOf(lines)(line ?? 0);
  const start = citation ? Math.max(0, text.indexOf(citation.cited) - 60) : 0;
  return text ? `${start > 0 ? '…' : ''}${excerpt(text.slice(start))}` : undefined;
}
