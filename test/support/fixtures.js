import { test as base } from 'vitest';
import { verify } from '../../src/index.js';
import { Project } from './project.js';

/** `p` is a fresh project, and `check` verifies a text, or with none the handoffs, in one of its clones. */
export const test = base.extend({
  // biome-ignore lint/correctness/noEmptyPattern: vitest reads a fixture's needs from this pattern
  p: async ({}, use) => {
    const project = new Project();
    await use(project);
    project.dispose();
  },
  check: ({ p }, use) =>
    use((report, { clone = p.work, ...options } = {}) => verify({ repo: clone.directory, report, ...options })),
});

export const findingsOf = (result) => [...result.findings, ...result.reports.flatMap(({ findings }) => findings)];

export const finding = (result, rule) => findingsOf(result).find((each) => each.rule === rule);

/** The verdict and every rule that fired, as one string: `rejected: missing-log, dirty-worktree (warning)`. */
export function outcome(result) {
  const fired = new Set(
    findingsOf(result).map(({ rule, severity }) => (severity === 'error' ? rule : `${rule} (${severity})`)),
  );
  return fired.size > 0 ? `${result.verdict}: ${[...fired].sort().join(', ')}` : result.verdict;
}

export const verdictsOf = (result) => result.reports.map(({ verdict }) => verdict);
