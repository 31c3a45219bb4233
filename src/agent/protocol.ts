import type { BriefRule } from '../config/config.js';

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

export const REPORT_RULE: BriefRule = {
  name: 'report-protocol',
  when: GIT_WORK,
  rule: 'Call work done only after it is pushed. Give each claim its commit hash, then paste the unedited output of `git log --oneline -5`, `git rev-parse HEAD` and `git ls-remote origin refs/heads/<branch>`.',
  requires: ['git log', 'git ls-remote'],
  file: PROTOCOL_FILE,
};

/** The section that `init` adds to AGENTS.md. It needs nothing but git. */
export const PROTOCOL = [
  '## Reporting work',
  '',
  'The remote is the only witness: a report that it does not bear out blocks the merge.',
  '',
  `1. ${BRANCH_RULE.rule}`,
  '2. Commit and push each sub-task as you finish it.',
  `3. ${REPORT_RULE.rule}`,
  '4. Before you say that work is missing, run `git fetch` and look again.',
  '5. At half of your context window, write `HANDOFF.md` in under 50 lines: Completed (a hash for each item), In Progress, Decisions, Blockers, Next Steps, and the output from rule 3. Commit it by itself, and push.',
  "6. A subagent inherits none of this. Paste these rules into every subagent's brief.",
  '',
  'Where `pushproof` is installed, `pushproof prove` prints the proof, and `pushproof handoff` writes the handoff.',
];
