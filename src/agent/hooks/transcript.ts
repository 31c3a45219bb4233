import * as z from 'zod/mini';
import { readEnd } from '../../files/read.js';
import { type Payload, parseJson } from './payload.js';

const RECENT_BYTES = 512 * 1024;
const RECENT_LINES = 200;

/** What one line of a transcript tells. */
interface Entry {
  /** Absent for the main agent. */
  agent?: string;
  /** The agent's own words, or nothing where somebody else speaks. */
  said?: { text?: string };
  use?: Use;
}

/** How many tokens a request took, and how many it could have. */
export interface Use {
  tokens: number;
  size?: number;
}

const amount = z.nullish(z.number());
const as = <T>(schema: z.ZodMiniType<T>, read: (line: T) => Entry): z.ZodMiniType<Entry> =>
  z.pipe(schema, z.transform(read));

const FORMATS = z.union([
  // Claude Code
  as(
    z.object({
      type: z.string(),
      agentId: z.optional(z.string()),
      message: z.object({
        content: z.optional(z.union([z.string(), z.array(z.object({ text: z.optional(z.string()) }))])),
        usage: z.optional(
          z.object({ input_tokens: amount, cache_read_input_tokens: amount, cache_creation_input_tokens: amount }),
        ),
      }),
    }),
    ({ type, agentId, message: { content = '', usage } }) => {
      const text = typeof content === 'string' ? content : content.flatMap((part) => part.text ?? []).join('\n');
      const tokens = Object.values(usage ?? {}).reduce((total: number, each) => total + (each ?? 0), 0);
      return { agent: agentId, said: type === 'assistant' ? { text } : {}, use: tokens > 0 ? { tokens } : undefined };
    },
  ),
  // Codex
  as(
    z.object({
      payload: z.object({
        info: z.object({ last_token_usage: z.object({ total_tokens: z.number() }), model_context_window: amount }),
      }),
    }),
    ({ payload: { info } }) => ({
      use: { tokens: info.last_token_usage.total_tokens, size: info.model_context_window ?? undefined },
    }),
  ),
  // Gemini CLI
  as(z.object({ tokens: z.object({ input: z.number() }) }), ({ tokens }) => ({ use: { tokens: tokens.input } })),
  // Copilot CLI
  as(
    z.object({
      type: z.enum(['assistant.message', 'user.message', 'session.usage_record']),
      agentId: z.optional(z.string()),
      data: z.object({
        content: z.optional(z.string()),
        maxPromptTokens: amount,
        usage: z.optional(z.object({ inputTokens: z.number(), maxPromptTokens: amount })),
      }),
    }),
    ({ type, agentId, data: { content, usage, maxPromptTokens } }) => ({
      agent: agentId,
      said: usage ? undefined : { text: type === 'assistant.message' ? content : undefined },
      use: usage && { tokens: usage.inputTokens, size: usage.maxPromptTokens ?? maxPromptTokens ?? undefined },
    }),
  ),
]);

/** The last entries of the agent that an event is about. Copilot keeps all its agents' in one file. */
function recentEntries({ transcript, subagent, client }: Payload): Entry[] {
  const lines = (transcript ? readEnd(transcript, RECENT_BYTES) : '').split('\n').slice(-RECENT_LINES);
  const entries = lines.flatMap((line) =>
    /"(?:message|info|tokens|usage|\w+\.message)"/.test(line) ? (FORMATS.safeParse(parseJson(line)).data ?? []) : [],
  );
  return entries.filter(({ agent }) => agent === subagent?.id || (agent === undefined && client !== 'copilot'));
}

/** A transcript can lag. Unless its last message is the agent's, it has no final message yet. */
export const finalMessage = (payload: Payload): string | undefined =>
  recentEntries(payload).findLast(({ said }) => said)?.said?.text;

/** Oldest first. */
export const recentUse = (payload: Payload): Use[] => recentEntries(payload).flatMap(({ use }) => use ?? []);
