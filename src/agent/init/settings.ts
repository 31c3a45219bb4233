import { applyEdits, type JSONPath, modify, type ParseError, parse, printParseErrorCode } from 'jsonc-parser';
import * as z from 'zod/mini';
import { CheckError } from '../../errors.js';
import { lineEndOf } from '../../files/edit.js';
import { type ClientSetup, hookCommand } from './clients.js';

const settingsSchema = z.looseObject({ hooks: z.optional(z.record(z.string(), z.unknown())) });

/** A client's settings with the hooks that they lack. Comments, order and layout are kept. */
export function withHooks(
  existing: string | undefined,
  { settings: path, preamble, events, entry }: ClientSetup,
): string {
  const untouched = (cause: string): CheckError =>
    new CheckError(`${path} was left untouched, since ${cause}; fix it and run again.`);
  const mark = existing?.startsWith('\ufeff') ? '\ufeff' : '';
  let text = existing?.slice(mark.length).trim() ? existing.slice(mark.length) : '{}\n';
  const errors: ParseError[] = [];
  const parsed = settingsSchema.safeParse(parse(text, errors, { allowTrailingComma: true }));
  const [fault] = errors;
  if (fault) {
    const line = text.slice(0, fault.offset).split('\n').length;
    throw untouched(`it is not JSON (${printParseErrorCode(fault.error)} on line ${line})`);
  }
  if (!parsed.success) throw untouched('it is not an object with an object under `hooks`');
  const indent = /^[ \t]+(?=")/m.exec(text)?.[0] ?? '  ';
  const formattingOptions = { insertSpaces: indent[0] === ' ', tabSize: indent.length, eol: lineEndOf(text) };
  const set = (at: JSONPath, value: unknown): void => {
    text = applyEdits(text, modify(text, at, value, { formattingOptions }));
  };
  for (const [key, value] of Object.entries(preamble ?? {})) if (!(key in parsed.data)) set([key], value);
  for (const [event, [hook, matcher]] of Object.entries(events)) {
    const entries = parsed.data.hooks?.[event] ?? [];
    if (!Array.isArray(entries)) throw untouched(`\`hooks.${event}\` is not a list`);
    if (!new RegExp(`pushproof\\S* hook ${hook}`).test(JSON.stringify(entries)))
      set(['hooks', event, -1], entry(hookCommand(hook), matcher));
  }
  return mark + text;
}
