// Only types come from the schema, so that a hook with no config file loads neither it nor the rules.
import type { Settings } from './schema.js';

export const CONFIG_PATH = '.github/pushproof.yml';

type Given = Required<Settings>;
type Undefaulted = 'extends' | 'context-window';

export type RuleLevels = Given['rules'];
export type BriefRule = Given['briefs'][number];
export type ProofSource = Given['proof'];
export type Mode = Given['mode'];

export type Override = Given['overrides'][number] & {
  /** The change also touches files outside the override's paths, so it may tighten the gate but not relax it. */
  onlyTightens?: boolean;
};

/** The settings in force. */
export interface Config extends Omit<Given, Undefaulted>, Pick<Settings, Undefaulted> {
  overrides: Override[];
}

export const DEFAULT_CONFIG: Config = {
  mode: 'enforce',
  proof: 'pasted',
  rules: {},
  handoffs: [],
  agents: [],
  'ignore-authors': [],
  'hash-per-claim': false,
  'self-waive': false,
  'must-mention': [],
  overrides: [],
  briefs: [],
  guard: true,
};

/** The config as it would be if every author had this `proof`. */
export const withProof = (config: Config, proof: ProofSource): Config => ({
  ...config,
  proof,
  overrides: config.overrides.map((override) => ({ ...override, proof })),
});
