import type { HookName } from '../hooks/names.js';

export interface ClientSetup {
  settings: string;
  /** Keys that a new settings file needs besides `hooks`. */
  preamble?: object;
  /** The file that the client reads instead of AGENTS.md. */
  memory?: string;
  events: Readonly<Record<string, readonly [hook: HookName, matcher?: string]>>;
  entry(command: string, matcher?: string): object;
  note?: string;
}

const TIMEOUT_SECONDS = 30;

/** It works in any clone, says nothing where the CLI is missing, and can never block through its exit status. */
export const hookCommand = (hook: HookName): string =>
  `PATH="$PATH:node_modules/.bin"; command -v pushproof >/dev/null 2>&1 && pushproof hook ${hook} || true`;

const nested =
  (timeout: number) =>
  (command: string, matcher?: string): object => ({ matcher, hooks: [{ type: 'command', command, timeout }] });

const CLAUDE_EVENTS = {
  Stop: ['stop'],
  SubagentStop: ['stop'],
  PreToolUse: ['guard', 'Bash'],
  SessionStart: ['start'],
  PreCompact: ['context'],
} as const;

export const CLIENTS = {
  claude: {
    settings: '.claude/settings.json',
    memory: 'CLAUDE.md',
    events: { ...CLAUDE_EVENTS, PostToolUse: ['context', 'Bash'] },
    entry: nested(TIMEOUT_SECONDS),
  },
  codex: {
    settings: '.codex/hooks.json',
    events: CLAUDE_EVENTS,
    entry: nested(TIMEOUT_SECONDS),
    note: 'Codex runs a new hook only once you trust it: open /hooks.',
  },
  cursor: {
    settings: '.cursor/hooks.json',
    preamble: { version: 1 },
    events: {
      afterAgentResponse: ['stop'],
      stop: ['stop'],
      preToolUse: ['guard', 'Shell'],
      sessionStart: ['start'],
      preCompact: ['context'],
    },
    entry: (command, matcher) => ({ command, matcher }),
  },
  gemini: {
    settings: '.gemini/settings.json',
    memory: 'GEMINI.md',
    events: {
      AfterAgent: ['stop'],
      BeforeTool: ['guard', 'run_shell_command'],
      SessionStart: ['start'],
      PreCompress: ['context'],
    },
    entry: nested(TIMEOUT_SECONDS * 1000),
  },
  copilot: {
    settings: '.github/hooks/pushproof.json',
    preamble: { version: 1 },
    events: { agentStop: ['stop'], subagentStop: ['stop'], preToolUse: ['guard'], sessionStart: ['start'] },
    entry: (bash) => ({ type: 'command', bash, timeoutSec: TIMEOUT_SECONDS }),
  },
} as const satisfies Record<string, ClientSetup>;

export type SetupName = keyof typeof CLIENTS;
