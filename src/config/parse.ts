import { closest, distance } from 'fastest-levenshtein';
import { isMap, isNode, parseDocument } from 'yaml';
import type * as z from 'zod/mini';
import { CheckError, messageOf } from '../errors.js';
import type { Logger } from '../log.js';
import { RULES } from '../rules/index.js';
import { decode } from '../text/decode.js';
import { quote } from '../text/quote.js';
import { configSchema, type Settings } from './schema.js';

const MAX_TYPO_DISTANCE = 3;

/** An invalid config, as opposed to an outage. A pull request that changes the config may be its fix. */
export class BrokenConfig extends CheckError {}

/** The keys that one file sets. */
export interface Layer {
  name: string;
  settings: Settings;
}

const givenIn = (parsed: Settings = {}): Settings =>
  Object.fromEntries(Object.entries(parsed).filter(([, value]) => value !== undefined));

/**
 * Reads a config strictly: a misspelt key would otherwise relax the gate in silence. A shared file may be private and
 * the error public, so a mistake in one is given only by its line and its kind.
 */
export function parseLayer(
  input: string | Uint8Array,
  path: string,
  { log, isShared }: { log?: Logger; isShared?: boolean } = {},
): Layer {
  const broken = (cause: string): CheckError => new BrokenConfig(`The config ${quote(path, 200)} ${cause}.`);
  const { text, problem, warning } = decode(input);
  if (text === undefined) throw broken(`${problem}; save it as UTF-8 text`);
  if (warning) log?.warn(`The config ${quote(path, 200)} ${warning}; save it as UTF-8.`);
  const document = parseDocument(text);
  const [fault] = [...document.errors, ...document.warnings];
  let settings: unknown;
  try {
    if (fault) throw fault;
    settings = withoutEmptyKeys(document.toJS() ?? {});
  } catch (error) {
    const cause = isShared
      ? `${fault?.code ?? 'BAD_ALIAS'} on line ${fault?.linePos?.[0].line ?? 1}`
      : (messageOf(error).split('\n')[0]?.replace(/:$/, '') ?? '');
    throw broken(
      `is not valid YAML (${quote(cause, 160)}); indent with spaces, and quote any value that holds one of ! * [ ]`,
    );
  }
  const parsed = configSchema.safeParse(settings, { reportInput: true });
  if (parsed.success) return { name: path, settings: givenIn(parsed.data) };
  const lineOf = (issue: z.core.$ZodIssue): number => {
    const node = document.getIn(issue.path, true);
    const key = issue.code === 'unrecognized_keys' ? issue.keys[0] : undefined;
    const at = isMap(node) ? (node.items.find((pair) => String(pair.key) === key)?.key ?? node) : node;
    return text.slice(0, (isNode(at) && at.range?.[0]) || 0).split('\n').length;
  };
  const mistakes = parsed.error.issues.slice(0, 3).map((issue) => describeIssue(issue, lineOf(issue), !isShared));
  throw broken(`has ${mistakes.join(', and ')}`);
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
  return { name, settings: givenIn(configSchema.safeParse(prune(settings, [])).data) };
}

/** Treats null keys as unset, since YAML reads a key whose entries are all commented out as null. */
function withoutEmptyKeys(settings: unknown): unknown {
  if (typeof settings !== 'object' || settings === null || Array.isArray(settings)) return settings;
  return Object.fromEntries(Object.entries(settings).map(([key, value]) => [key, value ?? undefined]));
}

function describeIssue(issue: z.core.$ZodIssue, line: number, mayQuote: boolean): string {
  const place = `${issue.path.length > 0 ? ` at ${quote(issue.path.join('.'))}` : ''} on line ${line}`;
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
    const noun = isRule ? 'rule' : 'key';
    return `${mayQuote ? `the unknown ${noun} ${quote(key)}` : `an unknown ${noun}`}${place} (${fix})`;
  }
  const written = typeof issue.input === 'string' ? issue.input : JSON.stringify(issue.input);
  const value = written === undefined ? 'no value' : mayQuote ? `the value ${quote(written, 40)}` : 'a wrong value';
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
