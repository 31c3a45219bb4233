import * as z from 'zod/mini';
import { CheckError, messageOf } from '../../errors.js';
import { excerpt } from '../../text/quote.js';
import { type ClientSetup, hookCommand } from './clients.js';

const settingsSchema = z.looseObject({ hooks: z.optional(z.record(z.string(), z.unknown())) });

/** A client's settings with the hooks that they lack. Text that needs none comes back as it was. */
export function withHooks(
  existing: string | undefined,
  { settings: path, preamble, events, entry }: ClientSetup,
): string {
  const untouched = (cause: string): CheckError =>
    new CheckError(`${path} was left untouched, since ${cause}; mend it and run again.`);
  let settings: unknown;
  try {
    settings = JSON.parse(existing?.replace(/^\ufeff/, '').trim() || '{}');
  } catch (error) {
    throw untouched(`it is not plain JSON (${excerpt(messageOf(error), 100)})`);
  }
  const parsed = settingsSchema.safeParse(settings);
  if (!parsed.success) throw untouched('it is not an object with an object under `hooks`');
  const hooks = { ...parsed.data.hooks };
  let isChanged = false;
  for (const [event, [hook, matcher]] of Object.entries(events)) {
    const entries = hooks[event] ?? [];
    if (!Array.isArray(entries)) throw untouched(`\`hooks.${event}\` is not a list`);
    if (new RegExp(`pushproof\\S* hook ${hook}`).test(JSON.stringify(entries))) continue;
    hooks[event] = [...entries, entry(hookCommand(hook), matcher)];
    isChanged = true;
  }
  if (!isChanged && existing !== undefined) return existing;
  // The first spread keeps the keys in the order that the file has them.
  const text = JSON.stringify(
    { ...preamble, ...(settings as object), hooks },
    null,
    /^[ \t]+(?=")/m.exec(existing ?? '')?.[0] ?? 2,
  );
  return `${text}\n`.replaceAll('\n', existing?.includes('\r\n') ? '\r\n' : '\n');
}
