import type { Config, RuleLevels } from '../config/config.js';
import { agentTable, isNamed } from '../report/authors/identify.js';
import type { Policy, Submission } from '../resolve/types.js';
import type { RuleId } from '../rules/index.js';
import type { RuleInfo, Severity } from '../rules/rule.js';

type Writer = Pick<Submission, 'author' | 'agent'>;

function overridesFor(config: Config, { author, agent }: Writer): Config['overrides'] {
  const agents = agentTable(config.agents);
  return config.overrides.filter(
    (override) =>
      (agent && override.agents?.includes(agent)) ||
      (author && override.authors?.some((login) => isNamed(author, login, agents))),
  );
}

/** The config's severities for one author, with later overrides winning. */
export const levelsFor = (config: Config, writer: Writer): RuleLevels =>
  Object.assign({}, config.rules, ...overridesFor(config, writer).map(({ rules }) => rules));

export const policyFor = (config: Config, writer: Writer & Pick<Submission, 'needsNoProof'>): Policy => ({
  isProofSupplied:
    writer.needsNoProof === true ||
    (overridesFor(config, writer).findLast(({ proof }) => proof)?.proof ?? config.proof) === 'supplied',
  hashPerClaim: config['hash-per-claim'] && !writer.needsNoProof,
  agents: agentTable(config.agents),
});

export const levelOf = ({ id, severity }: RuleInfo<RuleId>, levels: RuleLevels): Severity | 'off' =>
  levels[id] ?? severity;
