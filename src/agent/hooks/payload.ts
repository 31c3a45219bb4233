import * as z from 'zod/mini';

export type ClientName = 'claude' | 'cursor' | 'gemini' | 'copilot';

/** A hook's input, in the same terms for every client. Codex speaks Claude Code's contract. */
export interface Payload {
  client: ClientName;
  event?: string;
  session?: string;
  cwd: string;
  message?: string;
  transcript?: string;
  /** The agent is already going on after being sent back. Absent where the client does not say. */
  wasSentBack?: boolean;
  command?: string;
  /** Why a session starts, such as `compact`. */
  source?: string;
  contextPercent?: number;
  contextSize?: number;
}

/** One odd field must not cost the others. */
const lenient = <T>(schema: z.ZodMiniType<T>) => z.catch(z.optional(schema), undefined);
const text = lenient(z.string());
const number = lenient(z.number());
const toolInput = z.object({
  command: lenient(z.union([z.string(), z.array(z.string())])),
  cmd: text,
  workdir: text,
  dir_path: text,
  working_directory: text,
});

const schema = z.object({
  hook_event_name: text,
  session_id: text,
  sessionId: text,
  conversation_id: text,
  cwd: text,
  workspace_roots: lenient(z.array(z.string())),
  last_assistant_message: text,
  prompt_response: text,
  response: text,
  text,
  transcript_path: text,
  agent_transcript_path: text,
  stop_hook_active: lenient(z.boolean()),
  loop_count: number,
  status: text,
  command: text,
  tool_input: lenient(toolInput),
  toolName: text,
  toolArgs: lenient(z.union([toolInput, z.pipe(z.pipe(z.string(), z.transform(parseJson)), toolInput)])),
  source: text,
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

const CLIENT_SIGNS: readonly [ClientName, (raw: Raw) => boolean][] = [
  [
    'cursor',
    (raw) =>
      [raw.conversation_id, raw.workspace_roots, raw.loop_count, raw.context_usage_percent].some(
        (each) => each !== undefined,
      ) || raw.hook_event_name === 'afterAgentResponse',
  ],
  ['gemini', (raw) => /^(?:AfterAgent|BeforeTool|PreCompress)$/.test(raw.hook_event_name ?? '')],
  ['copilot', (raw) => raw.sessionId !== undefined || raw.toolName !== undefined],
];

/** Nothing where the input is not a JSON object. */
export function readPayload(json: string): Payload | undefined {
  const raw = schema.safeParse(parseJson(json)).data;
  if (!raw) return undefined;
  const tool = raw.tool_input ?? raw.toolArgs;
  const command = tool?.command ?? tool?.cmd ?? raw.command;
  const directory = tool?.workdir ?? tool?.dir_path ?? tool?.working_directory;
  const script = Array.isArray(command) ? command.map((word) => `'${word.replaceAll("'", '')}'`).join(' ') : command;
  const contextSize = raw.context_window?.context_window_size;
  return {
    client: CLIENT_SIGNS.find(([, shows]) => shows(raw))?.[0] ?? 'claude',
    event: raw.hook_event_name,
    session: raw.session_id ?? raw.sessionId ?? raw.conversation_id,
    cwd: raw.cwd || raw.workspace_roots?.[0] || process.cwd(),
    message: raw.last_assistant_message ?? raw.prompt_response ?? raw.response ?? raw.text,
    transcript: raw.hook_event_name === 'SubagentStop' ? raw.agent_transcript_path : raw.transcript_path,
    // A turn that the user aborted is not to be continued either.
    wasSentBack:
      raw.stop_hook_active ??
      (raw.loop_count === undefined ? undefined : raw.loop_count > 0 || (raw.status ?? 'completed') !== 'completed'),
    command: script && directory ? `cd '${directory.replaceAll("'", '')}' && ${script}` : script,
    source: raw.source,
    contextPercent:
      raw.context_window?.used_percentage ??
      raw.context_usage_percent ??
      (raw.context_tokens && contextSize ? (100 * raw.context_tokens) / contextSize : undefined),
    contextSize,
  };
}
