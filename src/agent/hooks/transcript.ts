import * as z from 'zod/mini';
import { readEnd } from '../../files/read.js';
import { parseJson } from './payload.js';

const RECENT_BYTES = 512 * 1024;

const tokens = z.optional(z.number());
const entry = z.object({
  type: z.string(),
  message: z.object({
    content: z.union([z.string(), z.array(z.object({ text: z.optional(z.string()) }))]),
    usage: z.optional(
      z.object({ input_tokens: tokens, cache_read_input_tokens: tokens, cache_creation_input_tokens: tokens }),
    ),
  }),
});

/** The messages at the end of a transcript in Claude Code's format. Any other format gives none. */
function recentMessages(path: string | undefined): z.infer<typeof entry>[] {
  return (path ? readEnd(path, RECENT_BYTES) : '')
    .split('\n')
    .slice(-50)
    .flatMap((line) => entry.safeParse(parseJson(line)).data ?? []);
}

/** The transcript can lag. Unless its last message is the agent's, it has no final message yet. */
export function finalMessage(path: string | undefined): string | undefined {
  const last = recentMessages(path).at(-1);
  if (last?.type !== 'assistant') return undefined;
  const { content } = last.message;
  return typeof content === 'string' ? content : content.flatMap(({ text }) => text ?? []).join('\n');
}

export function tokensInContext(path: string | undefined): number {
  const usage = recentMessages(path).findLast(({ message }) => message.usage)?.message.usage;
  return Object.values(usage ?? {}).reduce((total: number, amount) => total + (amount ?? 0), 0);
}
