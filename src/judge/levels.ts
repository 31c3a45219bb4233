import type { Config, RuleLevels } from '../config/config.js';
import { agentTable, isNamed } from '../report/authors/identify.js';
import type { Submission } from '../resolve/types.js';
import type { RuleId } from '../rules/index.js';
import type { RuleInfo, Severity } from '../rules/rule.js';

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

/** A team that had relaxed an older rule is not blocked by a newer one for the same thing. */
export function levelOf({ id, severity, cappedBy }: RuleInfo<RuleId>, levels: RuleLevels): Severity | 'off' {
  return levels[id] ?? levels[cappedBy as RuleId] ?? severity;
}
