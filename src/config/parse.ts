import { closest, distance } from 'fastest-levenshtein';
import { parseDocument } from 'yaml';
import type * as z from 'zod/mini';
import { CheckError, messageOf } from '../errors.js';
import type { Logger } from '../log.js';
import { RULES } from '../rules/index.js';
import { decode } from '../text/decode.js';
import { excerpt, quote } from '../text/quote.js';
import type { Config } from './config.js';
import { configSchema } from './schema.js';

const MAX_TYPO_DISTANCE = 3;

/** The config itself is at fault, so a change to it may be a repair. An outage is not this. */
export class BrokenConfig extends CheckError {}

/** The keys that one file sets. */
export interface Layer {
  name: string;
  settings: Partial<Config>;
}

const givenIn = (raw: unknown, parsed: Partial<Config> = {}): Partial<Config> =>
  Object.fromEntries(Object.entries(parsed).filter(([key]) => (raw as Record<string, unknown>)[key] !== undefined));

/** Reads a config strictly: a misspelt key would otherwise relax the gate in silence. */
export function parseLayer(input: string | Uint8Array, path: string, log?: Logger): Layer {
  const broken = (cause: string): CheckError => new BrokenConfig(`The config ${quote(path, 200)} ${cause}.`);
  const { text, problem, warning } = decode(input);
  if (text === undefined) throw broken(`${problem}; save it as UTF-8 text`);
  if (warning) log?.warn(`The config ${quote(path, 200)} ${warning}; save it as UTF-8.`);
  let settings: unknown;
  try {
    const document = parseDocument(text);
    const [fault] = [...document.errors, ...document.warnings];
    if (fault) throw fault;
    settings = withoutEmptyKeys(document.toJS() ?? {});
  } catch (error) {
    const cause = excerpt(messageOf(error).split('\n')[0]?.replace(/:$/, '') ?? '', 160);
    throw broken(
      `is not valid YAML (${quote(cause, 160)}); indent with spaces, and quote any value that holds one of ! * [ ]`,
    );
  }
  const parsed = configSchema.safeParse(settings, { reportInput: true });
  if (!parsed.success) throw broken(`has ${parsed.error.issues.slice(0, 3).map(describeIssue).join(', and ')}`);
  return { name: path, settings: givenIn(settings, parsed.data) };
}

/** What is left of a broken config without the settings that are at fault. */
export function validPartOf(input: string | Uint8Array, name: string): Layer {
  let settings: unknown;
  try {
    settings = withoutEmptyKeys(parseDocument(decode(input).text ?? '').toJS());
  } catch {
    return { name, settings: {} };
  }
  const faults = (configSchema.safeParse(settings).error?.issues ?? []).flatMap((issue) =>
    // An entry of a list is dropped whole: with a key less it could match more than was meant.
    (issue.code === 'unrecognized_keys' ? issue.keys.map((key) => [...issue.path, key]) : [issue.path]).map((path) =>
      path.slice(0, 2).join('.'),
    ),
  );
  const prune = (value: unknown, path: readonly string[]): unknown => {
    if (typeof value !== 'object' || value === null || path.length === 2) return value;
    const kept = Object.entries(value)
      .filter(([key]) => !faults.includes([...path, key].join('.')))
      .map(([key, inner]) => [key, prune(inner, [...path, key])] as const);
    return Array.isArray(value) ? kept.map(([, inner]) => inner) : Object.fromEntries(kept);
  };
  const valid = prune(settings, []);
  return { name, settings: givenIn(valid, configSchema.safeParse(valid).data) };
}

/** A key whose entries are all commented out is null to YAML. */
function withoutEmptyKeys(settings: unknown): unknown {
  if (typeof settings !== 'object' || settings === null || Array.isArray(settings)) return settings;
  return Object.fromEntries(Object.entries(settings).map(([key, value]) => [key, value ?? undefined]));
}

function describeIssue(issue: z.core.$ZodIssue): string {
  const place = issue.path.length > 0 ? ` at ${quote(issue.path.join('.'))}` : '';
  if (issue.code === 'unrecognized_keys') {
    const [key = ''] = issue.keys;
    const isRule = issue.path.at(-1) === 'rules';
    const choices = isRule ? RULES.map(({ id }) => id) : issue.path.length === 0 ? Object.keys(configSchema.shape) : [];
    const typed = key.toLowerCase();
    const nearest = choices.length > 0 ? closest(typed, choices) : undefined;
    const fix =
      nearest && distance(typed, nearest) <= MAX_TYPO_DISTANCE
        ? `write \`${nearest}\``
        : 'remove it, or look it up in docs/configuration.md';
    return `the unknown ${isRule ? 'rule' : 'key'} ${quote(key)}${place} (${fix})`;
  }
  const value =
    issue.input === undefined
      ? 'no value'
      : `the value ${quote(typeof issue.input === 'string' ? issue.input : JSON.stringify(issue.input), 40)}`;
  if (issue.code === 'invalid_value')
    return `${value}${place} (use ${issue.values.map((each) => `\`${String(each)}\``).join(' or ')})`;
  if (issue.code === 'invalid_type') return `${value}${place} (use ${KINDS[issue.expected] ?? issue.expected})`;
  return `${value}${place} (${issue.code === 'too_small' && issue.origin === 'string' ? 'it must not be empty' : issue.message})`;
}

const KINDS: Readonly<Record<string, string>> = {
  array: 'a list',
  object: '`key: value` lines',
  boolean: '`true` or `false`',
  string: 'text',
  number: 'a whole number, without separators',
  int: 'a whole number',
};
