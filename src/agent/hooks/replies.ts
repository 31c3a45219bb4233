import type { ClientName } from './payload.js';

/** What a hook wants: to send the agent back, to refuse its command, to tell it something, to tell its user, or to fill a status line. */
export interface Reply {
  action: 'sendBack' | 'refuse' | 'inform' | 'notify' | 'display';
  text: string;
}

type Contract = Record<Exclude<Reply['action'], 'display'>, (text: string, event: string) => object>;

const CLAUDE: Contract = {
  sendBack: (reason) => ({ decision: 'block', reason }),
  refuse: (reason) => ({
    hookSpecificOutput: { hookEventName: 'PreToolUse', permissionDecision: 'deny', permissionDecisionReason: reason },
  }),
  inform: (additionalContext, hookEventName) => ({ hookSpecificOutput: { hookEventName, additionalContext } }),
  notify: (systemMessage) => ({ systemMessage }),
};

/** Every reply is JSON with exit status 0, since clients disagree on what another status means. */
const CONTRACTS: Record<ClientName, Contract> = {
  claude: CLAUDE,
  gemini: {
    ...CLAUDE,
    sendBack: (reason) => ({ decision: 'deny', reason }),
    refuse: (reason) => ({ decision: 'deny', reason }),
  },
  cursor: {
    sendBack: (text) => ({ followup_message: text }),
    refuse: (text) => ({ permission: 'deny', user_message: text, agent_message: text }),
    inform: (text) => ({ additional_context: text }),
    notify: (text) => ({ user_message: text }),
  },
  copilot: {
    ...CLAUDE,
    refuse: (reason) => ({ permissionDecision: 'deny', permissionDecisionReason: reason }),
    inform: (additionalContext) => ({ additionalContext }),
  },
};

/** Claude Code takes 10,000 characters of output. */
const MAX_TEXT_LENGTH = 8000;

export function formatReply({ action, text }: Reply, client: ClientName, event = 'SessionStart'): string {
  const fitted =
    text.length > MAX_TEXT_LENGTH
      ? `${text.slice(0, MAX_TEXT_LENGTH)}\n[Cut short. The same command in a shell prints all of it.]`
      : text;
  return action === 'display' ? fitted : JSON.stringify(CONTRACTS[client][action](fitted, event));
}
