import type { Certainty } from '../report/types.js';
import type { PullFacts } from '../resolve/types.js';
import type { RuleId } from '../rules/index.js';
import type { Problem, Severity } from '../rules/rule.js';
import type { Finding } from './result.js';

const WORST_FIRST: readonly Severity[] = ['error', 'warning', 'note'];
const WORST_SEVERITY: Readonly<Record<Certainty, Severity>> = { sure: 'error', doubtful: 'warning', unlikely: 'note' };

/** The rule's level, lowered as far as the problem is in doubt. */
export const severityOf = (level: Severity, { certainty = 'sure' }: Problem): Severity =>
  WORST_FIRST[Math.max(WORST_FIRST.indexOf(level), WORST_FIRST.indexOf(WORST_SEVERITY[certainty]))] ?? level;

export function toFinding(rule: RuleId, severity: Severity, problem: Problem, pull?: PullFacts): Finding {
  const { line, message, fix, commands = [], cause, timeline, place } = problem;
  return {
    rule,
    severity,
    line,
    message,
    fix: [fix, ...commands].join('\n'),
    cause,
    timeline: timeline?.map(({ at, event }) => ({ at: new Date(at).toISOString().replace('.000', ''), event })),
    place: place && {
      path: place.path,
      line: place.line,
      isRemoved: place.isRemoved || undefined,
      url: pull?.linkTo(place),
    },
  };
}

export const sorted = (findings: readonly Finding[]): Finding[] =>
  findings.toSorted(
    (one, other) =>
      WORST_FIRST.indexOf(one.severity) - WORST_FIRST.indexOf(other.severity) || (one.line ?? 0) - (other.line ?? 0),
  );
