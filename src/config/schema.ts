import * as z from 'zod/mini';
import { RULES, type RuleId } from '../rules/index.js';

/** Matches `extends`. It refuses a pull request's ref, which anybody can push to, and `..`. */
export const SHARED = /^(?!.*\.\.)((?!\.\/)[\w.-]+\/[\w.-]+)(?::([^@\s]+))?(?:@(?!(?:refs\/)?pull\/)(\w[\w./+-]*))?$/;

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

/** A rule that a subagent's brief must carry when its task mentions one of the `when` phrases. */
const brief = z.strictObject({
  name: text,
  when: texts,
  rule: text,
  /** Phrases that show the rule is inlined. By default, its whole text. */
  requires: z.optional(texts),
  /** A file that holds the rule; naming it counts as carrying it. */
  file: z.optional(text),
});

const setting = <Schema extends z.ZodMiniType>(schema: Schema, description: string) =>
  z.optional(schema).check(z.describe(description));

export const configSchema = z.strictObject({
  extends: z
    .optional(z.string().check(z.regex(SHARED, 'write OWNER/REPO, with :PATH and @BRANCH, tag or commit where needed')))
    .check(z.describe('A shared config on the same forge, as OWNER/REPO[:PATH][@REF].')),
  mode: setting(mode, 'In warn mode a rejection is reported, and the status is success.'),
  proof: setting(proof, "Whether a report pastes the log and the remote's tip, or the gate takes them itself."),
  rules: setting(levels, 'The severity of each rule.'),
  handoffs: setting(texts, 'Globs of further handoff files. A leading ! excludes.'),
  agents: setting(z.array(agent), 'Further agents: logins, or names with logins and signatures.'),
  'ignore-authors': setting(texts, 'Logins whose posts are never reports.'),
  'hash-per-claim': setting(z.boolean(), 'No claim may rest on a commit stated for the whole report.'),
  'self-waive': setting(z.boolean(), 'A person with write access may waive their own report.'),
  'must-mention': setting(texts, 'Globs of files whose change blocks unless a report mentions it.'),
  overrides: setting(
    z.array(override),
    'Severities, `proof` and `mode` for certain authors, agents or paths. Later entries win.',
  ),
  briefs: setting(z.array(brief), "Further rules that a subagent's brief must carry."),
  guard: setting(z.boolean(), 'Refuse commits on, and pushes to, the default branch.'),
  'context-window': z
    .optional(z.int().check(z.positive('it must be above 0')))
    .check(z.describe("The size of the agent's context window in tokens, for clients that do not give it.")),
});

/** What one file may set. */
export type Settings = z.output<typeof configSchema>;

export function configJsonSchema(defaults: Settings): object {
  const schema = z.toJSONSchema(configSchema, { io: 'input', target: 'draft-7' });
  for (const [key, value] of Object.entries(defaults))
    Object.assign(schema.properties?.[key] ?? {}, { default: value });
  return { title: 'pushproof configuration', ...schema };
}
