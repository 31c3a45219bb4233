import { isDeepStrictEqual } from 'node:util';
import {
  applyEdits,
  findNodeAtLocation,
  format,
  type JSONPath,
  modify,
  type Node,
  type ParseError,
  parse,
  parseTree,
  printParseErrorCode,
} from 'jsonc-parser';
import * as z from 'zod/mini';
import { CheckError } from '../../errors.js';
import { lineEndOf, withBlock } from '../../files/edit.js';
import { HOOK_NAMES } from '../hooks/names.js';
import { type ClientSetup, hookCommand, olderCommand } from './clients.js';

export const LOCAL_CLI = 'node_modules/.bin/pushproof';

const section = z.optional(z.record(z.string(), z.unknown()));
const settingsSchema = z.looseObject({ hooks: section, mcpServers: section });

/** Whether a settings file holds only what a new one starts with. */
export const isBare = (text: string): boolean => /^(?:\{(?:"version":1)?\})?$/.test(text.replace(/\s/g, ''));

/** A client's settings file, edited so that its comments, order and layout are kept. */
class Settings {
  private readonly mark: string;
  private body: string;

  constructor(
    existing: string | undefined,
    private readonly path: string,
  ) {
    this.mark = existing?.startsWith('\ufeff') ? '\ufeff' : '';
    this.body = existing?.slice(this.mark.length).trim() ? existing.slice(this.mark.length) : '{}\n';
  }

  get text(): string {
    return this.mark + this.body;
  }

  get data(): z.infer<typeof settingsSchema> {
    const errors: ParseError[] = [];
    const parsed = settingsSchema.safeParse(parse(this.body, errors, { allowTrailingComma: true }));
    const [fault] = errors;
    if (fault) {
      const line = this.body.slice(0, fault.offset).split('\n').length;
      throw this.untouched(`it is not JSON (${printParseErrorCode(fault.error)} on line ${line})`);
    }
    if (!parsed.success)
      throw this.untouched(
        `it is not an object with an object under \`${String(parsed.error.issues[0]?.path[0] ?? 'hooks')}\``,
      );
    return parsed.data;
  }

  entriesOf(event: string): unknown[] {
    const entries = this.data.hooks?.[event] ?? [];
    if (!Array.isArray(entries)) throw this.untouched(`\`hooks.${event}\` is not a list`);
    return entries;
  }

  /** Inserts a value and formats only that. The library would also reformat the lines around it. */
  add(at: JSONPath, value: unknown): void {
    const indent = /^[ \t]+(?=")/m.exec(this.body)?.[0] ?? '  ';
    const layout = { insertSpaces: indent[0] === ' ', tabSize: indent.length, eol: lineEndOf(this.body) };
    for (const edit of modify(this.body, at, value, {})) {
      const body = applyEdits(this.body, [edit]);
      const { offset, content } = edit;
      const end = offset + content.length - Number(content.startsWith(','));
      const spaces = format(body, undefined, layout).filter((each) => each.offset >= offset && each.offset <= end);
      this.body = applyEdits(body, spaces);
    }
  }

  /** Removes it with its comma, and each list or object around it that is then empty. Comments beside it stay. */
  remove(at: JSONPath): void {
    const value = findNodeAtLocation(parseTree(this.body) as Node, at) as Node;
    const node = value.parent?.type === 'property' ? value.parent : value;
    const siblings = node.parent?.children ?? [];
    const { offset, length } = node.parent as Node;
    const around = this.body.slice(offset, node.offset) + this.body.slice(node.offset + node.length, offset + length);
    if (at.length > 1 && /^[[{][\s,]*[\]}]$/.test(around)) {
      this.remove(at.slice(0, -1));
      return;
    }
    const previous = siblings.at(-1) === node ? siblings.at(-2) : undefined;
    const from = previous ? previous.offset + previous.length : node.offset;
    const gap = this.body.slice(from, node.offset).replace(/^\s*,/, '').trimEnd();
    const after = this.body.slice(node.offset + node.length);
    const before = this.body.slice(0, from) + gap;
    const rest = previous ? after : after.replace(/^\s*,\s*/, '');
    this.body = ((/^\r?\n/.test(rest) ? before.trimEnd() : before) + rest).replace(/^\{\s+\}/, '{}');
  }

  replaceString(old: string, now: string): void {
    this.body = this.body.replaceAll(JSON.stringify(old), () => JSON.stringify(now));
  }

  private untouched(cause: string): CheckError {
    return new CheckError(`${this.path} was left untouched, since ${cause}; fix it and run again.`);
  }
}

/** A client's settings with the hooks that they lack, and with those of an older version brought up to date. */
export function withHooks(
  existing: string | undefined,
  { settings: path, preamble, hooks, retired = [], entry }: ClientSetup,
): string {
  const settings = new Settings(existing, path);
  const { data } = settings;
  for (const [key, value] of Object.entries(preamble ?? {})) if (!(key in data)) settings.add([key], value);
  for (const [event, hook, matcher] of retired) {
    const entries = settings.entriesOf(event);
    const at = entries.findIndex((each) =>
      isDeepStrictEqual(each, JSON.parse(JSON.stringify(entry(olderCommand(hook), matcher)))),
    );
    if (at !== -1) settings.remove(['hooks', event, at]);
  }
  for (const hook of HOOK_NAMES) settings.replaceString(olderCommand(hook), hookCommand(hook));
  for (const [event, hook, matcher] of hooks)
    if (!new RegExp(`pushproof\\S* hook ${hook}`).test(JSON.stringify(settings.entriesOf(event))))
      settings.add(['hooks', event, -1], entry(hookCommand(hook), matcher));
  return settings.text;
}

const COMMANDS: readonly unknown[] = HOOK_NAMES.flatMap((hook) => [hookCommand(hook), olderCommand(hook)]);
const call = z.looseObject({ hooks: z.optional(z.array(z.unknown())) });

function isOurs(entry: unknown): boolean {
  const { command, bash, hooks = [] } = call.safeParse(entry).data ?? {};
  return COMMANDS.includes(command ?? bash) || (hooks.length > 0 && hooks.every(isOurs));
}

/** A client's settings without the hooks that `init` added. */
export function withoutHooks(existing: string, { settings: path }: ClientSetup): string {
  if (!existing.includes('pushproof hook')) return existing;
  const settings = new Settings(existing, path);
  const ours = (entries: readonly unknown[], at: JSONPath): JSONPath[] =>
    entries.flatMap((entry, index) =>
      isOurs(entry) ? [[...at, index]] : ours(call.safeParse(entry).data?.hooks ?? [], [...at, index, 'hooks']),
    );
  const events = Object.keys(settings.data.hooks ?? {});
  for (const at of events.flatMap((event) => ours(settings.entriesOf(event), ['hooks', event])).reverse())
    settings.remove(at);
  return settings.text;
}

const serverTable = (command: string): string[] => [
  '[mcp_servers.pushproof]',
  `command = ${JSON.stringify(command)}`,
  'args = ["mcp"]',
];

/** A client's list of MCP servers without this one, unless the user has changed its entry. */
export function withoutServer(existing: string, path: string): string {
  if (!existing.includes('pushproof')) return existing;
  const commands = ['pushproof', LOCAL_CLI];
  if (path.endsWith('.toml')) {
    const lineEnd = lineEndOf(existing);
    const table = commands
      .map((each) => serverTable(each).join(lineEnd) + lineEnd)
      .find((each) => existing.includes(each));
    const [before = '', after = ''] = table ? existing.split(table) : [];
    return table && /^\s*(?:\[(?!mcp_servers\.pushproof)|$)/.test(after)
      ? before.replace(/(\r?\n)\r?\n$/, '$1') + after
      : existing;
  }
  const settings = new Settings(existing, path);
  const entry = settings.data.mcpServers?.pushproof;
  if (!commands.some((command) => isDeepStrictEqual(entry, { command, args: ['mcp'] }))) return existing;
  settings.remove(['mcpServers', 'pushproof']);
  return settings.text;
}

/** A client's list of MCP servers with this one, unless it has one of that name. */
export function withServer(existing: string | undefined, path: string, command: string): string {
  if (path.endsWith('.toml')) {
    if (/^\s*\[?\s*(?:mcp_servers\.)?["']?pushproof["']?\s*[\].=]/m.test(existing ?? '')) return existing ?? '';
    if (/^\s*mcp_servers\s*=/m.test(existing ?? ''))
      throw new CheckError(
        `${path} was left untouched, since its \`mcp_servers\` is an inline table; add \`pushproof\` to it by hand.`,
      );
    return withBlock(existing, serverTable(command));
  }
  const settings = new Settings(existing, path);
  if (!settings.data.mcpServers?.pushproof) settings.add(['mcpServers', 'pushproof'], { command, args: ['mcp'] });
  return settings.text;
}
