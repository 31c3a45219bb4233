import type { Config, Mode, Override, RuleLevels } from '../config/config.js';
import { branchSpan } from '../history/changes.js';
import type { Context, Policy, Submission } from '../history/types.js';
import { agentTable, isNamed } from '../report/authors/identify.js';
import { type RuleId, ruleById } from '../rules/index.js';
import type { Severity } from '../rules/rule.js';
import { ownersMatcher } from '../text/globs.js';

type Writer = Pick<Submission, 'author' | 'agent'>;

/** The values of each setting, the laxest first. */
const STRICTNESS = ['off', 'note', 'warning', 'error', 'supplied', 'pasted', 'warn', 'enforce'];

export const hasPathOverrides = ({ overrides }: Config): boolean => overrides.some(({ paths }) => paths);

/**
 * The config for this change. Touching one of an override's paths brings in what it makes stricter. What it relaxes holds
 * only for a change that stays within them, or a pull request could relax its own gate by touching one file.
 */
export async function configFor(context: Context, config: Config): Promise<Config> {
  if (!hasPathOverrides(config)) return config;
  const span = await branchSpan(context, context.target.head);
  const changed = (span ? await context.repository.changes(...span) : []).map(({ path }) => path);
  const overrides = config.overrides.flatMap(({ paths, ...override }): Override[] => {
    const inside = paths ? changed.filter(ownersMatcher(paths)) : changed;
    return paths && inside.length === 0 ? [] : [{ ...override, onlyTightens: inside.length < changed.length }];
  });
  return { ...config, overrides };
}

/** The overrides for an author. One that still has `paths` has not been through `configFor`, and does not apply. */
function overridesFor(config: Config, { author, agent }: Writer): Override[] {
  const known = agentTable(config.agents);
  return config.overrides.filter(
    ({ authors, agents, paths }) =>
      !paths &&
      (!(authors ?? agents) ||
        (agent && agents?.includes(agent)) ||
        (author && authors?.some((login) => isNamed(author, login, known)))),
  );
}

/** Applies overrides to one setting. Later ones win. */
function applyOverrides<T extends string>(
  value: T | undefined,
  usual: T,
  overrides: readonly Override[],
  pick: (override: Override) => T | undefined,
): T | undefined {
  return overrides.reduce((held, override) => {
    const given = pick(override);
    const isKeptOut = override.onlyTightens && STRICTNESS.indexOf(given ?? '') <= STRICTNESS.indexOf(held ?? usual);
    return given && !isKeptOut ? given : held;
  }, value);
}

/** The severities that the config sets for one author. */
export function levelsFor(config: Config, writer: Writer): RuleLevels {
  const overrides = overridesFor(config, writer);
  const ids = [config, ...overrides].flatMap(({ rules }) => Object.keys(rules) as RuleId[]);
  return Object.fromEntries(
    ids.map((id) => [
      id,
      applyOverrides<Severity | 'off'>(config.rules[id], ruleById(id).severity, overrides, ({ rules }) => rules[id]),
    ]),
  );
}

export const modeFor = (config: Config, writer: Writer): Mode =>
  applyOverrides(config.mode, config.mode, overridesFor(config, writer), ({ mode }) => mode) ?? config.mode;

export const policyFor = (config: Config, writer: Writer & Pick<Submission, 'needsNoProof'>): Policy => ({
  isProofSupplied:
    writer.needsNoProof === true ||
    applyOverrides(config.proof, config.proof, overridesFor(config, writer), ({ proof }) => proof) === 'supplied',
  hashPerClaim: config['hash-per-claim'] && !writer.needsNoProof,
  agents: agentTable(config.agents),
});
