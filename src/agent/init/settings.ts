import { isDeepStrictEqual } from 'node:util';
import { applyEdits, type JSONPath, modify, type ParseError, parse, printParseErrorCode } from 'jsonc-parser';
import * as z from 'zod/mini';
import { CheckError } from '../../errors.js';
import { lineEndOf, withBlock } from '../../files/edit.js';
import { HOOK_NAMES } from '../hooks/names.js';
import { type ClientSetup, hookCommand, olderCommand } from './clients.js';

const section = z.optional(z.record(z.string(), z.unknown()));
const settingsSchema = z.looseObject({ hooks: section, mcpServers: section });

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

  /** `undefined` removes it. */
  set(at: JSONPath, value: unknown): void {
    const indent = /^[ \t]+(?=")/m.exec(this.body)?.[0] ?? '  ';
    const formattingOptions = { insertSpaces: indent[0] === ' ', tabSize: indent.length, eol: lineEndOf(this.body) };
    this.body = applyEdits(this.body, modify(this.body, at, value, { formattingOptions }));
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
  for (const [key, value] of Object.entries(preamble ?? {})) if (!(key in data)) settings.set([key], value);
  for (const [event, hook, matcher] of retired) {
    const entries = settings.entriesOf(event);
    const at = entries.findIndex((each) =>
      isDeepStrictEqual(each, JSON.parse(JSON.stringify(entry(olderCommand(hook), matcher)))),
    );
    if (at !== -1) settings.set(entries.length > 1 ? ['hooks', event, at] : ['hooks', event], undefined);
  }
  for (const hook of HOOK_NAMES) settings.replaceString(olderCommand(hook), hookCommand(hook));
  for (const [event, hook, matcher] of hooks)
    if (!new RegExp(`pushproof\\S* hook ${hook}`).test(JSON.stringify(settings.entriesOf(event))))
      settings.set(['hooks', event, -1], entry(hookCommand(hook), matcher));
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
    return withBlock(existing, ['[mcp_servers.pushproof]', `command = ${JSON.stringify(command)}`, 'args = ["mcp"]']);
  }
  const settings = new Settings(existing, path);
  if (!settings.data.mcpServers?.pushproof) settings.set(['mcpServers', 'pushproof'], { command, args: ['mcp'] });
  return settings.text;
}
