/** Accounts that post about a pull request and never report work of their own. Logins are without `[bot]`. */
const OTHER_BOTS: ReadonlySet<string> = new Set([
  'autofix-ci',
  'changeset-bot',
  'cloudflare-workers-and-pages',
  'codacy-production',
  'codecov',
  'codecov-commenter',
  'coderabbitai',
  'copilot-pull-request-reviewer',
  'coveralls',
  'cubic-dev-ai',
  'dependabot',
  'gemini-code-assist',
  'github-advanced-security',
  'graphite-app',
  'greptile-apps',
  'mergify',
  'netlify',
  'pre-commit-ci',
  'qodo-merge-pro',
  'release-please',
  'renovate',
  'restyled-io',
  'snyk-bot',
  'socket-security',
  'sonarcloud',
  'sonarqubecloud',
  'sourcery-ai',
  'stale',
  'vercel',
]);

/** By a login, or by the name on a commit. */
export const isOtherBot = (name: string): boolean => OTHER_BOTS.has(name.toLowerCase().replace(/\[bot\]$/, ''));

/** The HTML comments that open and close text which a bot adds to somebody else's post. */
export const INJECTED_BLOCKS: ReadonlyMap<string, string> = new Map([
  [
    'This is an auto-generated comment: release notes by coderabbit.ai',
    'end of auto-generated comment: release notes by coderabbit.ai',
  ],
  ['CURSOR_SUMMARY', '/CURSOR_SUMMARY'],
  ['This is an auto-generated description by cubic.', 'End of auto-generated description by cubic.'],
  ['greptile_comment', '/greptile_comment'],
  ['devin-review-badge-begin', 'devin-review-badge-end'],
  ['codesmith:footer', '/codesmith:footer'],
]);
