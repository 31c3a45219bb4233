import * as z from 'zod/mini';
import { RULES, type RuleId } from '../rules/index.js';
import { type Config, DEFAULT_CONFIG } from './config.js';
import { SHARED } from './shared.js';

const text = z.string().check(z.minLength(1));
const texts = z.array(text);
const level = z.optional(z.enum(['error', 'warning', 'off']));
const levels = z.strictObject(Object.fromEntries(RULES.map(({ id }) => [id, level])) as Record<RuleId, typeof level>);

const mode = z.enum(['enforce', 'warn']);
const proof = z.enum(['pasted', 'supplied']);

const agent = z.union(
  [text, z.strictObject({ name: text, logins: z.optional(texts), signatures: z.optional(texts) })],
  {
    error: 'expected a login, or `name` with `logins` or `signatures`',
  },
);

const override = z
  .strictObject({
    authors: z.optional(texts),
    agents: z.optional(texts),
    paths: z.optional(texts),
    rules: z._default(levels, {}),
    proof: z.optional(proof),
    mode: z.optional(mode),
  })
  .check(
    z.refine(
      ({ authors, agents, paths }) => Boolean(authors ?? agents ?? paths),
      'needs `authors`, `agents` or `paths`',
    ),
  );

const brief = z.strictObject({
  name: text,
  when: texts,
  rule: text,
  requires: z.optional(texts),
  file: z.optional(text),
});

const setting = <Key extends keyof Config, Schema extends z.ZodMiniType<Config[Key]>>(
  key: Key,
  schema: Schema,
  description: string,
) =>
  z._default(schema, DEFAULT_CONFIG[key] as z.core.util.NoUndefined<z.output<Schema>>).check(z.describe(description));

export const configSchema = z.strictObject({
  extends: z
    .optional(z.string().check(z.regex(SHARED, 'write OWNER/REPO, with :PATH and @BRANCH, tag or commit where needed')))
    .check(z.describe('A shared config on the same forge, as OWNER/REPO[:PATH][@REF].')),
  mode: setting('mode', mode, 'In warn mode a rejection is reported, and the status is success.'),
  proof: setting(
    'proof',
    proof,
    "Whether a report pastes the log and the remote's tip, or the gate takes them itself.",
  ),
  rules: setting('rules', levels, 'The severity of each rule.'),
  handoffs: setting('handoffs', texts, 'Globs of further handoff files. A leading ! excludes.'),
  agents: setting('agents', z.array(agent), 'Further agents: logins, or names with logins and signatures.'),
  'ignore-authors': setting('ignore-authors', texts, 'Logins whose posts are never reports.'),
  'hash-per-claim': setting(
    'hash-per-claim',
    z.boolean(),
    'No claim may rest on a commit stated for the whole report.',
  ),
  'self-waive': setting('self-waive', z.boolean(), 'A person with write access may waive their own report.'),
  'must-mention': setting('must-mention', texts, 'Globs of files whose change blocks unless a report mentions it.'),
  overrides: setting(
    'overrides',
    z.array(override),
    'Severities, `proof` and `mode` for certain authors, agents or paths. Later entries win.',
  ),
  briefs: setting('briefs', z.array(brief), "Further rules that a subagent's brief must carry."),
  guard: setting('guard', z.boolean(), 'Refuse commits on, and pushes to, the default branch.'),
  'context-window': z
    .optional(z.int().check(z.positive('it must be above 0')))
    .check(z.describe("The size of the agent's context window in tokens, for clients that do not give it.")),
}) satisfies z.ZodMiniType<Config>;

export const configJsonSchema = (): object => ({
  title: 'pushproof configuration',
  ...z.toJSONSchema(configSchema, { io: 'input', target: 'draft-7' }),
});
