import { homedir } from 'node:os';
import { join } from 'node:path';
import * as z from 'zod/mini';
import { readEnd } from '../../files/read.js';

export type ClientName = 'claude' | 'codex' | 'cursor' | 'gemini' | 'copilot';

/** When a hook fires, whatever its client calls that. */
export type Moment = 'start' | 'before-tool' | 'after-tool' | 'answer' | 'stop' | 'compact' | 'status';

/** A hook's input, in the same terms for every client. */
export interface Payload {
  client: ClientName;
  /** Whose replies it takes. Copilot also runs the hooks of Claude Code's settings, in that style. */
  style: ClientName;
  moment?: Moment;
  event?: string;
  /** Differs from one event to the next, where the client gives any such thing. */
  eventId?: string;
  session?: string;
  /** Present where the event is a subagent's. */
  subagent?: { id: string; type?: string };
  cwd: string;
  message?: string;
  /** Of the agent that the event is about. */
  transcript?: string;
  /** The agent is already going on after being sent back. Absent where the client does not say. */
  wasSentBack?: boolean;
  command?: string;
  /** A tool that has ended and may have run tests: the shell, or one whose name suggests it. */
  tool?: 'shell' | 'other';
  /** What it printed. A long output is read from its end. */
  output?(): string;
  /** The input of a tool that starts a subagent with this `prompt`. */
  delegation?: { prompt: string };
  /** Why a session starts or is compacted. */
  cause?: string;
  contextPercent?: number;
  contextSize?: number;
}

/** One odd field must not cost the others. */
const lenient = <T>(schema: z.ZodMiniType<T>) => z.catch(z.optional(schema), undefined);
const text = lenient(z.string());
const number = lenient(z.number());
const present = z.optional(z.unknown());
const toolInput = z.looseObject({
  command: lenient(z.union([z.string(), z.array(z.string())])),
  cmd: text,
  workdir: text,
  dir_path: text,
  working_directory: text,
  prompt: text,
  result: lenient(z.union([z.string(), z.object({ response: text })])),
});

const toolOutput = () =>
  z.object({
    stdout: text,
    stderr: text,
    persistedOutputPath: text,
    returnDisplay: text,
    llmContent: text,
    textResultForLlm: text,
    text_result_for_llm: text,
  });
const MAX_OUTPUT_BYTES = 1_000_000;

const schema = z.object({
  hook_event_name: text,
  timestamp: lenient(z.union([z.string(), z.number()])),
  session_id: text,
  sessionId: text,
  conversation_id: text,
  turn_id: text,
  prompt_id: text,
  agent_id: text,
  agentId: text,
  agent_type: text,
  agentType: text,
  parentAgentId: text,
  cwd: text,
  workspace_roots: lenient(z.array(z.string())),
  last_assistant_message: text,
  prompt_response: text,
  response: text,
  text,
  transcript_path: text,
  transcriptPath: text,
  agent_transcript_path: text,
  stop_hook_active: lenient(z.boolean()),
  stopReason: text,
  loop_count: number,
  status: text,
  command: text,
  tool_name: text,
  tool_input: lenient(toolInput),
  toolName: text,
  toolArgs: lenient(z.union([toolInput, z.pipe(z.pipe(z.string(), z.transform(parseJson)), toolInput)])),
  toolResult: present,
  tool_result: present,
  tool_response: present,
  error: present,
  output: present,
  source: text,
  trigger: text,
  context_usage_percent: number,
  context_tokens: number,
  context_window: lenient(z.object({ used_percentage: number, context_window_size: number })),
});

export function parseJson(json: string): unknown {
  try {
    return JSON.parse(json.replace(/^\ufeff/, ''));
  } catch {
    return undefined;
  }
}

type Raw = z.infer<typeof schema>;

const has = (...fields: unknown[]): boolean => fields.some((field) => field !== undefined);

/** The first that fits names the client, and the style of its replies. */
const CLIENT_SIGNS: readonly [client: ClientName, style: ClientName, shows: (raw: Raw) => boolean][] = [
  [
    'cursor',
    'cursor',
    (raw) =>
      has(raw.conversation_id, raw.workspace_roots, raw.loop_count, raw.context_usage_percent) ||
      raw.hook_event_name === 'afterAgentResponse',
  ],
  ['copilot', 'copilot', (raw) => has(raw.sessionId, raw.toolName)],
  [
    'gemini',
    'gemini',
    (raw) =>
      /^(?:(?:Before|After)(?:Agent|Tool|Model)|PreCompress)$/.test(raw.hook_event_name ?? '') ||
      (raw.hook_event_name === 'SessionStart' && has(raw.timestamp) && has(raw.transcript_path)),
  ],
  ['copilot', 'claude', (raw) => has(raw.timestamp)],
  ['codex', 'codex', (raw) => has(raw.turn_id)],
];

const MOMENTS: readonly [Moment, RegExp][] = [
  ['start', /start$/i],
  ['before-tool', /^(?:pretooluse|beforetool|beforeshellexecution)$/i],
  ['after-tool', /^(?:posttooluse(?:failure)?|aftertool|aftershellexecution)$/i],
  ['answer', /^afterAgentResponse$/],
  ['stop', /stop$|^AfterAgent$/i],
  ['compact', /^precomp/i],
  ['status', /^status$/i],
];

/** Copilot names no event, so its fields tell. */
function copilotEvent(raw: Raw): string {
  if (has(raw.toolName)) return has(raw.toolResult) ? 'postToolUse' : 'preToolUse';
  if (has(raw.response)) return 'subagentStop';
  if (has(raw.stopReason, raw.stop_hook_active)) return 'agentStop';
  return has(raw.agentId) ? 'subagentStart' : 'sessionStart';
}

/** Gemini has no events for subagents, but one tool starts them and another ends them. */
const GEMINI_TOOLS: Readonly<Record<string, Moment>> = { invoke_agent: 'start', complete_task: 'stop' };

function transcriptOf(raw: Raw, client: ClientName, session: string | undefined): string | undefined {
  const given = raw.agent_transcript_path ?? raw.transcript_path ?? raw.transcriptPath;
  const isName = (id: string | undefined): id is string => /^[\w-]+$/.test(id ?? '');
  if (client === 'copilot' && !given && isName(session))
    return join(process.env.COPILOT_HOME || join(homedir(), '.copilot'), 'session-state', session, 'events.jsonl');
  // Inside a subagent, Claude Code gives the parent's.
  if (client === 'claude' && given && !raw.agent_transcript_path && isName(raw.agent_id))
    return join(given.replace(/\.jsonl$/, ''), 'subagents', `agent-${raw.agent_id}.jsonl`);
  return given;
}

function commandOf(raw: Raw): string | undefined {
  const tool = raw.tool_input ?? raw.toolArgs;
  const command = tool?.command ?? tool?.cmd ?? raw.command;
  const directory = tool?.workdir ?? tool?.dir_path ?? tool?.working_directory;
  const quoted = (word: string): string => `'${word.replaceAll("'", "'\\''")}'`;
  const script = Array.isArray(command) ? command.map(quoted).join(' ') : command;
  return script && directory ? `cd ${quoted(directory)} && ${script}` : script;
}

/**
 * A failed command's output is Claude Code's `error`, cut at 30,000 characters. Codex gives no exit status, and Copilot reports a
 * success. Claude Code and Copilot put a long output in a file, Codex keeps its two ends, and Gemini CLI gives it whole.
 */
function outputOf(raw: Raw): string {
  const result = raw.tool_response ?? raw.toolResult ?? raw.tool_result ?? raw.error ?? raw.output;
  if (typeof result === 'string') return result;
  const { stdout, stderr, persistedOutputPath, ...others } = toolOutput().safeParse(result).data ?? {};
  const shown = Object.values(others).find(Boolean) ?? `${stdout ?? ''}\n${stderr ?? ''}`;
  const file = persistedOutputPath ?? /^Output too large.{0,60} Saved to: (.+)/.exec(shown)?.[1];
  return file ? readEnd(file, MAX_OUTPUT_BYTES) : shown;
}

function toolOf(raw: Raw): Payload['tool'] {
  const name = raw.tool_name ?? raw.toolName ?? 'shell';
  // Codex gives a patch as the `command` of another tool.
  if (/^(?:bash|shell|run_shell_command)$/i.test(name)) return commandOf(raw) ? 'shell' : undefined;
  return /test|exec|run|shell|bash|terminal/i.test(name) ? 'other' : undefined;
}

/** Nothing where the input is not a JSON object. */
export function readPayload(json: string): Payload | undefined {
  const raw = schema.safeParse(parseJson(json)).data;
  if (!raw) return undefined;
  const [client = 'claude', style = 'claude'] = CLIENT_SIGNS.find(([, , shows]) => shows(raw)) ?? [];
  const event = raw.hook_event_name ?? (style === 'copilot' ? copilotEvent(raw) : undefined);
  const tool = client === 'gemini' ? GEMINI_TOOLS[raw.tool_name ?? ''] : undefined;
  const { prompt, result } = raw.tool_input ?? {};
  const id = raw.agent_id ?? raw.agentId ?? (tool || /^subagent/i.test(event ?? '') ? 'subagent' : undefined);
  const session = raw.session_id ?? raw.parentAgentId ?? raw.sessionId ?? raw.conversation_id;
  const contextSize = raw.context_window?.context_window_size;
  const moment =
    (event === 'BeforeTool' ? tool : undefined) ?? MOMENTS.find(([, names]) => names.test(event ?? ''))?.[0];
  return {
    client,
    style,
    event,
    moment,
    eventId: raw.timestamp?.toString() ?? raw.turn_id ?? raw.prompt_id,
    session,
    subagent: id === undefined ? undefined : { id, type: raw.agent_type ?? raw.agentType },
    cwd: raw.cwd || raw.workspace_roots?.[0] || process.cwd(),
    message:
      raw.last_assistant_message ??
      raw.prompt_response ??
      raw.response ??
      raw.text ??
      (typeof result === 'string' ? result : result?.response),
    transcript: transcriptOf(raw, client, session),
    // A turn that the user aborted is not to be continued either.
    wasSentBack:
      raw.stop_hook_active ??
      (raw.loop_count === undefined ? undefined : raw.loop_count > 0 || (raw.status ?? 'completed') !== 'completed'),
    command: commandOf(raw),
    tool: moment === 'after-tool' ? toolOf(raw) : undefined,
    output: () => outputOf(raw),
    delegation: tool === 'start' && prompt !== undefined ? { ...raw.tool_input, prompt } : undefined,
    cause: raw.source ?? raw.trigger,
    contextPercent:
      raw.context_window?.used_percentage ??
      raw.context_usage_percent ??
      (raw.context_tokens && contextSize ? (100 * raw.context_tokens) / contextSize : undefined),
    contextSize,
  };
}
