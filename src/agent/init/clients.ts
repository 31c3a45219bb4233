import type { HookName } from '../hooks/names.js';

/** An event, the hook that it runs, and the tools that it is for. */
type HookBinding = readonly [event: string, hook: HookName, matcher?: string];

export interface ClientSetup {
  settings: string;
  /** Keys that a new settings file needs besides `hooks`. */
  preamble?: object;
  /** The file that the client reads instead of AGENTS.md. */
  memory?: string;
  /** The file that lists its MCP servers. */
  servers: string;
  hooks: readonly HookBinding[];
  /** What older versions installed, and is now taken out. */
  retired?: readonly HookBinding[];
  entry(command: string, matcher?: string): object;
  /** A warning for the user about when this client silently skips hooks. */
  note: string;
}

const TIMEOUT_SECONDS = 30;

/** A hook may run in any folder, and a linked worktree may have no `node_modules` of its own. */
const LOCAL_INSTALLS = [
  '$(git rev-parse --show-toplevel 2>/dev/null)',
  '$(git rev-parse --git-common-dir 2>/dev/null)/..',
  '.',
];
const HAS_CLI = 'command -v pushproof >/dev/null 2>&1';

/** The shell command for a hook. It works in any clone, is silent if the CLI is missing, and always exits 0. */
export const hookCommand = (hook: HookName): string =>
  `${HAS_CLI} || PATH="$PATH:${LOCAL_INSTALLS.map((folder) => `${folder}/node_modules/.bin`).join(':')}"; ${HAS_CLI} && pushproof hook ${hook} || true`;

/** What older versions wrote. Any other command is the user's own. */
export const olderCommand = (hook: HookName): string =>
  `PATH="$PATH:node_modules/.bin"; ${HAS_CLI} && pushproof hook ${hook} || true`;

const nested =
  (timeout: number) =>
  (command: string, matcher?: string): object => ({ matcher, hooks: [{ type: 'command', command, timeout }] });

const CLAUDE_HOOKS: readonly HookBinding[] = [
  ['Stop', 'stop'],
  ['SubagentStop', 'stop'],
  ['PreToolUse', 'guard', 'Bash'],
  ['SessionStart', 'start'],
  ['SubagentStart', 'start'],
  ['PreCompact', 'context'],
  ['PostToolUse', 'context'],
];

export const CLIENTS = {
  claude: {
    settings: '.claude/settings.json',
    memory: 'CLAUDE.md',
    servers: '.mcp.json',
    // A command that fails ends in an event of its own.
    hooks: [...CLAUDE_HOOKS, ['PostToolUseFailure', 'context', 'Bash']],
    retired: [['PostToolUse', 'context', 'Bash']],
    entry: nested(TIMEOUT_SECONDS),
    note: 'Claude Code skips the hooks, without a word, if it is started in a subfolder of the repository.',
  },
  codex: {
    settings: '.codex/hooks.json',
    servers: '.codex/config.toml',
    hooks: CLAUDE_HOOKS,
    entry: nested(TIMEOUT_SECONDS),
    note: 'Codex skips a new or changed hook until you trust it in /hooks, and `codex exec` does so without a word.',
  },
  cursor: {
    settings: '.cursor/hooks.json',
    preamble: { version: 1 },
    servers: '.cursor/mcp.json',
    hooks: [
      ['afterAgentResponse', 'stop'],
      ['stop', 'stop'],
      ['preToolUse', 'guard', 'Shell'],
      ['sessionStart', 'start'],
      ['preCompact', 'context'],
      ['afterShellExecution', 'context'],
    ],
    entry: (command, matcher) => ({ command, matcher }),
    note: "Cursor's hooks follow its documentation, and have not been seen to run.",
  },
  gemini: {
    settings: '.gemini/settings.json',
    memory: 'GEMINI.md',
    servers: '.gemini/settings.json',
    hooks: [
      ['AfterAgent', 'stop'],
      ['BeforeTool', 'guard', 'run_shell_command'],
      ['BeforeTool', 'start', 'invoke_agent'],
      ['BeforeTool', 'stop', 'complete_task'],
      ['AfterTool', 'context'],
      ['SessionStart', 'start'],
    ],
    retired: [['PreCompress', 'context']],
    entry: nested(TIMEOUT_SECONDS * 1000),
    note: 'Gemini CLI skips the hooks, without a word, if it is started in a subfolder of the repository. It asks for a handoff only if the config has `context-window`.',
  },
  copilot: {
    settings: '.github/hooks/pushproof.json',
    preamble: { version: 1 },
    servers: '.mcp.json',
    hooks: [
      ['agentStop', 'stop'],
      ['subagentStop', 'stop'],
      ['preToolUse', 'guard'],
      ['postToolUse', 'context'],
      ['sessionStart', 'start'],
      ['subagentStart', 'start'],
    ],
    entry: (bash) => ({ type: 'command', bash, timeoutSec: TIMEOUT_SECONDS }),
    note: 'Copilot CLI skips the hooks, without a word, in a folder that it does not trust: accept its question, or pass --trust-folder.',
  },
} as const satisfies Record<string, ClientSetup>;

export type SetupName = keyof typeof CLIENTS;
