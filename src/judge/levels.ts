import type { Config, RuleLevels } from '../config/config.js';
import { agentTable, isNamed } from '../report/authors/identify.js';
import type { Submission } from '../resolve/types.js';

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
