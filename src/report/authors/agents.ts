export interface Agent {
  /** What `overrides[].agents` calls it. */
  id: string;
  /** Without `[bot]`, in lower case. A name of one word matches only a bot account. */
  botLogins?: readonly string[];
  /** These match any account. */
  logins?: readonly string[];
  /** Matched against each line of a post's own text, and each of its HTML comments. */
  signatures?: readonly RegExp[];
  /** The first folder of the branches that it makes when it is hosted. */
  branches?: readonly string[];
  /** Matched against a commit's author and each of its trailers. */
  commits?: RegExp;
  /** Why it cannot give the pasted proofs, as the rest of a sentence. */
  cannotPaste?: string;
}

/** Matches a footer at the start of a line that is no unticked box, so that mentioning one is no signature. */
const footer = (text: string): RegExp => new RegExp(`^(?![-* ]{0,4}\\[ \\])[^\\w\`"“']{0,8}(?:${text})`, 'i');

export const AGENTS: readonly Agent[] = [
  {
    id: 'copilot',
    branches: ['copilot'],
    cannotPaste: 'writes its description in the step that pushes, so the description cannot hold the proof',
    botLogins: ['copilot-swe-agent'],
    logins: ['copilot'],
    signatures: [/^START COPILOT (?:CODING AGENT|ORIGINAL PROMPT)/],
    commits: /\+Copilot@users\.noreply|copilot@github\.com|copilot-swe-agent|^Agent-Logs-Url:/i,
  },
  {
    id: 'claude',
    branches: ['claude'],
    botLogins: ['claude', 'anthropic-code-agent'],
    signatures: [
      footer('_?Generated (?:with|by) \\[?Claude Code'),
      footer('Claude (?:finished @|encountered an error|Code is working)'),
      footer('(?:Claude-Session: )?<?https://claude\\.ai/code/session_'),
      footer('Co-Authored-By: Claude\\b.{0,60}@anthropic\\.com'),
    ],
    commits: /noreply@anthropic\.com|^Claude-Session:|\bclaude\[bot\]/i,
  },
  {
    id: 'codex',
    branches: ['codex', 'agent'],
    cannotPaste: 'has no remote to paste from when it runs in the cloud',
    botLogins: ['chatgpt-codex-connector', 'openai-codex', 'openai-code-agent'],
    logins: ['openai-code-agent'],
    signatures: [
      footer('(?:\\[?(?:Codex Task|View task)[^(]{0,8}\\(?)?https://chatgpt\\.com/(?:codex/(?:cloud/)?tasks/|s/cd_)'),
      footer('Generated (?:with|by) \\[?(?:OpenAI )?Codex'),
    ],
    commits: /codex@openai\.com|\bCodex <noreply@openai\.com|chatgpt-codex-connector/i,
  },
  {
    id: 'devin',
    branches: ['devin'],
    botLogins: ['devin-ai-integration'],
    signatures: [
      footer('(?:Link to )?Devin (?:session|run).{0,40}(?:devin\\.ai|devinenterprise\\.com)/sessions/'),
      footer('_?Generated with \\[?Devin\\b'),
    ],
    commits: /devin-ai-integration/i,
  },
  {
    id: 'cursor',
    branches: ['cursor'],
    botLogins: ['cursor'],
    logins: ['cursoragent'],
    signatures: [
      /^CURSOR_AGENT_PR_BODY_BEGIN/,
      footer('(?:\\[.{0,200}\\]\\()?https://cursor\\.com/(?:agents/bc-|agents\\?id=bc-|background-agent\\?bcId=)'),
      footer('Made[ -]with:? \\[?Cursor\\b'),
      footer('Co-authored-by: Cursor.{0,20}<cursoragent@'),
    ],
    commits: /cursoragent@cursor\.com|^Made-with: Cursor/i,
  },
  {
    id: 'jules',
    branches: ['jules'],
    cannotPaste: 'publishes its commits from outside its sandbox',
    botLogins: ['google-labs-jules'],
    signatures: [footer('_?PR created automatically by Jules')],
    commits: /google-labs-jules/i,
  },
  {
    id: 'openhands',
    branches: ['openhands'],
    botLogins: ['openhands-ai'],
    logins: ['openhands-agent'],
    signatures: [/^[^`"“]{0,80}by an AI agent \(OpenHands\) on behalf of/i, footer('OpenHands made the following')],
    commits: /openhands@all-hands\.dev/i,
  },
  { id: 'amazon-q', botLogins: ['amazon-q-developer'], commits: /amazon-q-developer/i },
  {
    id: 'aider',
    signatures: [footer('Co-authored-by: aider\\b')],
    commits: /aider@aider\.chat|\(aider\) </i,
  },
  {
    id: 'opencode',
    branches: ['opencode'],
    botLogins: ['opencode-agent'],
    signatures: [footer('Generated with \\[?opencode')],
    commits: /opencode-agent|noreply@opencode\.ai/i,
  },
  { id: 'kiro', botLogins: ['kiro-agent'], commits: /kiro-agent/i },
  { id: 'factory', botLogins: ['factory-droid'], commits: /factory-droid/i },
  { id: 'roomote', botLogins: ['roomote'], commits: /roomote\[bot\]/i },
  {
    id: 'open-swe',
    branches: ['open-swe'],
    botLogins: ['open-swe'],
    signatures: [footer('Made by \\[?Open SWE')],
    commits: /open-swe\[bot\]/i,
  },
  { id: 'cline', botLogins: ['cline'], commits: /cline\[bot\]/i },
  { id: 'junie', botLogins: ['jetbrains-junie'], branches: ['junie', 'jetbrains-junie'], commits: /jetbrains-junie/i },
  { id: 'sentry', botLogins: ['sentry-junior'], commits: /sentry-junior/i },
  { id: 'lovable', botLogins: ['gpt-engineer-app', 'lovable-dev'], commits: /gpt-engineer-app|lovable-dev\[bot\]/i },
  { id: 'replit', commits: /agent@replit\.com|^Replit-Commit-Author: Agent/i },
  { id: 'agentic-workflows', signatures: [/^gh-aw-workflow-id:/] },
  { id: 'augment', signatures: [footer('_?Pull Request opened by \\[?Augment Code')] },
  {
    id: 'amp',
    signatures: [footer('(?:\\[?(?:Amp[ -])?(?:Thread(?:-ID)?)?[\\]:( ]{0,3})https://ampcode\\.com/threads/')],
    commits: /amp@ampcode\.com/i,
  },
];

/** Agents review under the login that they work under. A post with one of these lines is a review or a stock notice. */
export const NOT_WORK_SIGNATURES: readonly RegExp[] = [
  footer('Codex Review\\b'),
  /^codex-pull-request-review/,
  footer('Reviewed commit:'),
  /^!\[P\d Badge\]|img\.shields\.io\/badge\/P\d-/,
  /^devin-review-comment/,
  footer('Devin (?:Review|AI Engineer)\\b'),
  footer('(?:Cursor )?Bugbot (?:has |Autofix|reviewed|found|couldn)'),
  /^BUGBOT_|(?:Reviewed|Written) by \[?Cursor Bugbot|@cursor push /,
  footer('Pull request overview'),
  footer('Copilot reviewed \\d+'),
  footer('Jules, reporting for duty'),
  /I've opened a new pull request, #\d+, to work on/,
  /I'm starting to work on it and will keep this PR's description up to date/,
  /^Thanks for (?:assigning this issue to me|asking me to work on this)/,
];
