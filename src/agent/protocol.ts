import type { BriefRule, ProofSource } from '../config/config.js';

export const PROTOCOL_FILE = 'AGENTS.md';

const GIT_WORK = [
  ...['commit', 'commits', 'committing', 'push', 'pushes', 'pushing', 'rebase', 'amend', 'cherry-pick'],
  ...[
    'git merge',
    'merge into',
    'merge main',
    'merge master',
    'create a branch',
    'new branch',
    'gh pr create',
    'as a pull request',
    'as a pr',
  ],
  ...['land', 'ship', 'merge', 'squash', 'upstream', 'backport', 'revert'].flatMap((verb) =>
    [
      'it',
      'them',
      'the fix',
      'the change',
      'the changes',
      'the branch',
      'the work',
      'the patch',
      'the pr',
      'your',
      'this',
    ].map((object) => `${verb} ${object}`),
  ),
  ...['it', 'them', 'this', 'the fix', 'the change', 'the changes', 'your work', 'your changes'].flatMap((object) => [
    `check ${object} in`,
    ...[
      'merged',
      'landed',
      'onto',
      'into main',
      'into master',
      'on main',
      'on the remote',
      'on github',
      'up for review',
    ].map((end) => `get ${object} ${end}`),
    ...['up for review', 'on a branch', 'on the branch', 'in a pr'].map((end) => `put ${object} ${end}`),
    `send ${object} upstream`,
    `publish ${object}`,
  ]),
  ...[
    'check in your',
    'check in the change',
    'check in the changes',
    'publish the branch',
    'publish your branch',
    'land on',
    'lands on',
    'force-push',
  ],
  ...['put up', 'send', 'file', 'update'].flatMap((verb) =>
    ['a pr', 'a pull request', 'the pr', 'the pull request'].map((object) => `${verb} ${object}`),
  ),
  ...[
    'pr it',
    'cut a branch',
    'cut a release',
    'tag the release',
    'tag a release',
    'branch off',
    'to origin',
    'to the remote',
    'resolve the conflicts',
  ],
  ...['make', 'with', 'in'].flatMap((word) => [`${word} a commit`, `${word} one commit`]),
  ...['is', 'are', 'be', 'get', 'gets'].flatMap((word) => [`${word} committed`, `${word} pushed`]),
  ...['open', 'create', 'raise', 'submit'].flatMap((verb) =>
    ['a pull request', 'a pr', 'a draft'].map((object) => `${verb} ${object}`),
  ),
];

export const BRANCH_RULE: BriefRule = {
  name: 'branch-check',
  when: GIT_WORK,
  rule: 'Run `git branch --show-current` before each commit. If it is the default branch, or not the branch that you were given, stop.',
  requires: ['git branch --show-current'],
  file: PROTOCOL_FILE,
};

const REPORT_RULE: BriefRule = {
  name: 'report-protocol',
  when: GIT_WORK,
  rule: 'Call work done only after it is pushed. Give each claim its commit hash, then paste the unedited output of `git log --oneline -5`, `git rev-parse HEAD` and `git ls-remote origin refs/heads/<branch>`.',
  requires: ['git log', 'git ls-remote'],
  file: PROTOCOL_FILE,
};

export const REPORT_RULES: Record<ProofSource, BriefRule> = {
  pasted: REPORT_RULE,
  supplied: {
    ...REPORT_RULE,
    rule: 'Call work done only after it is pushed. Name the files and functions that you changed: the gate looks for them on the remote.',
    requires: ['only after it is pushed'],
  },
};

/** The section that `init` adds to AGENTS.md. It needs nothing but git. */
export const protocolFor = (proof: ProofSource): string[] => [
  '## Reporting work',
  '',
  'The remote is the only witness: a report that it does not bear out blocks the merge.',
  '',
  `1. ${BRANCH_RULE.rule}`,
  '2. Commit and push each sub-task as you finish it.',
  `3. ${REPORT_RULES[proof].rule}`,
  '4. Before you say that work is missing, run `git fetch` and look again.',
  `5. At half of your context window, write \`HANDOFF.md\` in under 50 lines: Completed (a hash for each item), In Progress, Decisions, Blockers, Next Steps${proof === 'pasted' ? ', and the output from rule 3' : ''}. Commit it by itself, and push.`,
  '6. A subagent may inherit none of this. Paste these rules into its brief, with what it depends on and when it is done.',
  '',
  proof === 'supplied'
    ? 'Where `pushproof` is installed, `pushproof check -` judges a post before it goes out, and `pushproof handoff` writes the handoff.'
    : 'Where `pushproof` is installed, `pushproof prove` prints the proof, `pushproof check -` judges a post before it goes out, and `pushproof handoff` writes the handoff. If the gate asks only for proof, post the output of `pushproof prove` as a comment.',
];

/** Each line that `init` writes or once wrote, with its place in the section. Any other line there is the user's. */
export const KNOWN_LINES: ReadonlyMap<string, number> = new Map([
  ...[protocolFor('pasted'), protocolFor('supplied')].flatMap((lines) => lines.map((line, at) => [line, at] as const)),
  ["6. A subagent inherits none of this. Paste these rules into every subagent's brief.", -3],
  [
    'Where `pushproof` is installed, `pushproof prove` prints the proof, and `pushproof handoff` writes the handoff.',
    -1,
  ],
]);
