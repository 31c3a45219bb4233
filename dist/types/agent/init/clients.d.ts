import type { HookName } from '../hooks/names.js';
/** An event, the hook that it runs, and the tools that it is for. */
export type Wiring = readonly [event: string, hook: HookName, matcher?: string];
export interface ClientSetup {
    settings: string;
    /** Keys that a new settings file needs besides `hooks`. */
    preamble?: object;
    /** The file that the client reads instead of AGENTS.md. */
    memory?: string;
    /** The file that lists its MCP servers. */
    servers: string;
    hooks: readonly Wiring[];
    /** What older versions installed, and is now taken out. */
    retired?: readonly Wiring[];
    entry(command: string, matcher?: string): object;
    /** Where it skips hooks without saying so. */
    note: string;
}
/** It works in any clone, says nothing where the CLI is missing, and can never block through its exit status. */
export declare const hookCommand: (hook: HookName) => string;
/** What older versions wrote. Any other command is the user's own. */
export declare const olderCommand: (hook: HookName) => string;
export declare const CLIENTS: {
    readonly claude: {
        readonly settings: '.claude/settings.json';
        readonly memory: 'CLAUDE.md';
        readonly servers: '.mcp.json';
        readonly hooks: readonly Wiring[];
        readonly retired: readonly [readonly ["PostToolUse", "context", "Bash"]];
        readonly entry: (command: string, matcher?: string) => object;
        readonly note: 'Claude Code skips the hooks, without a word, if it is started in a subfolder of the repository.';
    };
    readonly codex: {
        readonly settings: '.codex/hooks.json';
        readonly servers: '.codex/config.toml';
        readonly hooks: readonly Wiring[];
        readonly entry: (command: string, matcher?: string) => object;
        readonly note: 'Codex skips a new or changed hook until you trust it in /hooks, and `codex exec` does so without a word.';
    };
    readonly cursor: {
        readonly settings: '.cursor/hooks.json';
        readonly preamble: {
            readonly version: 1;
        };
        readonly servers: '.cursor/mcp.json';
        readonly hooks: readonly [readonly ["afterAgentResponse", "stop"], readonly ["stop", "stop"], readonly ["preToolUse", "guard", "Shell"], readonly ["sessionStart", "start"], readonly ["preCompact", "context"]];
        readonly entry: (command: string, matcher: string | undefined) => {
            command: string;
            matcher: string | undefined;
        };
        readonly note: "Cursor's hooks follow its documentation, and have not been seen to run.";
    };
    readonly gemini: {
        readonly settings: '.gemini/settings.json';
        readonly memory: 'GEMINI.md';
        readonly servers: '.gemini/settings.json';
        readonly hooks: readonly [readonly ["AfterAgent", "stop"], readonly ["BeforeTool", "guard", "run_shell_command"], readonly ["BeforeTool", "start", "invoke_agent"], readonly ["BeforeTool", "stop", "complete_task"], readonly ["AfterTool", "context"], readonly ["SessionStart", "start"]];
        readonly retired: readonly [readonly ["PreCompress", "context"]];
        readonly entry: (command: string, matcher?: string) => object;
        readonly note: 'Gemini CLI skips the hooks, without a word, if it is started in a subfolder of the repository. It asks for a handoff only if the config has `context-window`.';
    };
    readonly copilot: {
        readonly settings: '.github/hooks/pushproof.json';
        readonly preamble: {
            readonly version: 1;
        };
        readonly servers: '.mcp.json';
        readonly hooks: readonly [readonly ["agentStop", "stop"], readonly ["subagentStop", "stop"], readonly ["preToolUse", "guard"], readonly ["postToolUse", "context"], readonly ["sessionStart", "start"], readonly ["subagentStart", "start"]];
        readonly entry: (bash: string) => {
            type: string;
            bash: string;
            timeoutSec: number;
        };
        readonly note: 'Copilot CLI skips the hooks, without a word, in a folder that it does not trust: accept its question, or pass --trust-folder.';
    };
};
export type SetupName = keyof typeof CLIENTS;
