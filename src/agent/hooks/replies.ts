import type { ClientName, Payload } from './payload.js';

/**
 * What a hook wants: to send the agent back, to refuse its command, to advise it on a command that runs, to tell it something, to tell its user, to give a
 * subagent another brief, or to print plain text. None of these grants a permission.
 */
export interface Reply {
  action: 'sendBack' | 'refuse' | 'advise' | 'inform' | 'notify' | 'brief' | 'display';
  text: string;
}

type Contract = Record<Exclude<Reply['action'], 'display'>, (text: string, payload: Payload) => object | undefined>;

const addContext: Contract['inform'] = (additionalContext, { event = 'SessionStart' }) => ({
  hookSpecificOutput: { hookEventName: event, additionalContext },
});

const CLAUDE: Contract = {
  sendBack: (reason) => ({ decision: 'block', reason }),
  refuse: (reason) => ({
    hookSpecificOutput: { hookEventName: 'PreToolUse', permissionDecision: 'deny', permissionDecisionReason: reason },
  }),
  advise: (text, payload) => addContext(text, { ...payload, event: 'PreToolUse' }),
  inform: addContext,
  notify: (systemMessage) => ({ systemMessage }),
  brief: (prompt, { event, delegation }) => ({
    hookSpecificOutput: { hookEventName: event, tool_input: { ...delegation, prompt } },
  }),
};

/** Every reply is JSON with exit status 0, since clients disagree on what another status means. */
const CONTRACTS: Record<ClientName, Contract> = {
  claude: CLAUDE,
  codex: CLAUDE,
  gemini: {
    ...CLAUDE,
    sendBack: (reason) => ({ decision: 'deny', reason }),
    refuse: (reason) => ({ decision: 'deny', reason }),
    // Its model takes no context before a tool, so its user is told.
    advise: (systemMessage) => ({ systemMessage }),
  },
  cursor: {
    ...CLAUDE,
    sendBack: (text) => ({ followup_message: text }),
    refuse: (text) => ({ permission: 'deny', user_message: text, agent_message: text }),
    // Its only replies before a tool are to deny and to grant.
    advise: () => undefined,
    inform: (text) => ({ additional_context: text }),
    notify: (text) => ({ user_message: text }),
  },
  copilot: {
    ...CLAUDE,
    refuse: (reason) => ({ permissionDecision: 'deny', permissionDecisionReason: reason }),
    advise: (additionalContext) => ({ additionalContext }),
    inform: (additionalContext) => ({ additionalContext }),
  },
};

/** Claude Code takes 10,000 characters of output. */
const MAX_TEXT_LENGTH = 8000;

export const fitted = (text: string, length = MAX_TEXT_LENGTH): string =>
  text.length > length ? `${text.slice(0, length)}\n[Cut short. The same command in a shell prints all of it.]` : text;

export function formatReply({ action, text }: Reply, payload: Payload): string | undefined {
  if (action === 'display') return fitted(text);
  return JSON.stringify(CONTRACTS[payload.style][action](action === 'brief' ? text : fitted(text), payload));
}
