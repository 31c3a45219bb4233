// The payloads and transcript lines of each client, field for field as the versions in docs/limits.md send them.
import { join } from 'node:path';

let events = 0;
const stamp = () => new Date(1_798_213_172_000 + ++events * 1000);

/** Each builds a payload from `{ cwd, home }`. `sub` is inside a subagent. `said` and `used` are transcript lines. */
export const CLIENTS = {
  claude({ cwd, home }) {
    const common = { session_id: 's-1', transcript_path: join(home, 's-1.jsonl'), cwd };
    const turn = {
      ...common,
      prompt_id: 'p-1',
      permission_mode: 'acceptEdits',
      model: 'm',
      context_window: { context_window_size: 1000 },
    };
    const sub = { agent_id: 'a1', agent_type: 'general-purpose' };
    const subTranscript = join(home, 's-1/subagents/agent-a1.jsonl');
    const tool = (name, command, isSub) => ({
      ...turn,
      ...(isSub && sub),
      hook_event_name: name,
      tool_name: 'Bash',
      tool_input: { command },
      tool_use_id: 'toolu_1',
    });
    const end = (text, again) => ({
      ...turn,
      stop_hook_active: again,
      last_assistant_message: text,
      background_tasks: [],
      session_crons: [],
    });
    return {
      transcript: (isSub) => (isSub ? subTranscript : common.transcript_path),
      used: (tokens, isSub) => ({
        type: 'assistant',
        isSidechain: isSub,
        agentId: isSub ? 'a1' : undefined,
        message: { content: [], usage: { input_tokens: 1, cache_read_input_tokens: tokens - 1, output_tokens: 10 } },
      }),
      start: () => ({ ...common, hook_event_name: 'SessionStart', source: 'startup' }),
      beforeTool: (command) => tool('PreToolUse', command),
      afterTool: (isSub) => ({ ...tool('PostToolUse', 'true', isSub), tool_response: { stdout: '', stderr: '' } }),
      stop: (text, again = false) => ({ ...end(text, again), hook_event_name: 'Stop' }),
      subagentStart: () => ({ ...turn, ...sub, hook_event_name: 'SubagentStart' }),
      subagentStop: (text, again = false) => ({
        ...end(text, again),
        ...sub,
        hook_event_name: 'SubagentStop',
        agent_transcript_path: subTranscript,
      }),
    };
  },
  codex({ cwd, home }) {
    const transcript = (isSub) => join(home, isSub ? 'rollout-2.jsonl' : 'rollout-1.jsonl');
    const common = { session_id: 's-1', transcript_path: transcript(), cwd, model: 'm', permission_mode: 'default' };
    const turn = { ...common, turn_id: 't-1' };
    const sub = { turn_id: 't-2', agent_id: 'a1', agent_type: 'default' };
    const tool = (name, command, isSub) => ({
      ...turn,
      ...(isSub && { ...sub, transcript_path: transcript(true) }),
      hook_event_name: name,
      tool_name: 'Bash',
      tool_input: { command },
      tool_use_id: 'call_1',
    });
    return {
      transcript,
      used: (tokens) => ({
        type: 'event_msg',
        payload: {
          type: 'token_count',
          info: {
            total_token_usage: { total_tokens: 9000 },
            last_token_usage: { total_tokens: tokens },
            model_context_window: 1000,
          },
        },
      }),
      start: () => ({ ...common, hook_event_name: 'SessionStart', source: 'startup' }),
      beforeTool: (command) => tool('PreToolUse', command),
      afterTool: (isSub) => ({ ...tool('PostToolUse', 'true', isSub), tool_response: '' }),
      stop: (text, again = false) => ({
        ...turn,
        hook_event_name: 'Stop',
        stop_hook_active: again,
        last_assistant_message: text,
      }),
      subagentStart: () => ({ ...turn, ...sub, hook_event_name: 'SubagentStart' }),
      subagentStop: (text, again = false) => ({
        ...turn,
        ...sub,
        agent_transcript_path: transcript(true),
        hook_event_name: 'SubagentStop',
        stop_hook_active: again,
        last_assistant_message: text,
      }),
    };
  },
  gemini({ cwd, home }) {
    const transcript = () => join(home, 'session.jsonl');
    const event = (name, fields) => ({
      session_id: 's-1',
      transcript_path: transcript(),
      cwd,
      hook_event_name: name,
      timestamp: stamp().toISOString(),
      ...fields,
    });
    return {
      transcript,
      used: (input) => ({
        type: 'gemini',
        content: '',
        thoughts: [],
        tokens: { input, output: 10, total: input + 10 },
      }),
      start: () => event('SessionStart', { source: 'startup' }),
      beforeTool: (command) => event('BeforeTool', { tool_name: 'run_shell_command', tool_input: { command } }),
      afterTool: () =>
        event('AfterTool', {
          tool_name: 'run_shell_command',
          tool_input: { command: 'true' },
          tool_response: { llmContent: '' },
        }),
      stop: (text, again = false) =>
        event('AfterAgent', { prompt: 'Go on.', prompt_response: text, stop_hook_active: again }),
      subagentStart: (prompt) =>
        event('BeforeTool', { tool_name: 'invoke_agent', tool_input: { agent_name: 'generalist', prompt } }),
      subagentStop: (response) =>
        event('BeforeTool', { tool_name: 'complete_task', tool_input: { result: { response } } }),
      subagentReturn: () =>
        event('AfterTool', {
          tool_name: 'invoke_agent',
          tool_input: { agent_name: 'generalist', prompt: '' },
          tool_response: { llmContent: [] },
        }),
      compress: () => event('PreCompress', { trigger: 'auto' }),
    };
  },
  copilot({ cwd, home }) {
    const transcript = () => join(home, '.copilot/session-state/s-1/events.jsonl');
    const event = (fields) => ({ sessionId: 's-1', timestamp: stamp().getTime(), cwd, ...fields });
    const sub = { agentId: 'a1', agentType: 'general-purpose', parentAgentId: 's-1' };
    const end = (again) => ({ transcriptPath: transcript(), stopReason: 'end_turn', stop_hook_active: again });
    const tool = (command) => ({ toolName: 'bash', toolArgs: { command, description: 'Run' } });
    return {
      transcript,
      used: (inputTokens, isSub) => ({
        type: 'session.usage_record',
        agentId: isSub ? 'a1' : undefined,
        data: { usage: { inputTokens, maxPromptTokens: 1000 } },
      }),
      said: (content) => ({ type: 'assistant.message', data: { content, toolRequests: [] } }),
      start: () => event({ source: 'new', initialPrompt: 'Go on.' }),
      beforeTool: (command) => event(tool(command)),
      afterTool: (isSub) =>
        event({ ...tool('true'), toolResult: { resultType: 'success' }, ...(isSub && { ...sub, sessionId: 'a1' }) }),
      stop: (_text, again = false) => event(end(again)),
      stopAsClaude: () => ({
        hook_event_name: 'Stop',
        session_id: 's-1',
        timestamp: stamp().toISOString(),
        cwd,
        transcript_path: transcript(),
        stop_reason: 'end_turn',
        stop_hook_active: false,
      }),
      subagentStart: () => event({ transcriptPath: transcript(), agentName: 'general-purpose', ...sub }),
      subagentTurnEnd: () => event({ ...end(false), ...sub, sessionId: 'a1' }),
      subagentStop: (response, again = false) =>
        event({ ...end(again), ...sub, agentName: 'general-purpose', response }),
    };
  },
};
