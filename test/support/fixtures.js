import { test as base } from 'vitest';
import { askRemote } from '../../src/git/branch.js';
import { openCheckout } from '../../src/git/checkout.js';
import { Mirror } from '../../src/git/mirror.js';
import { GitRepository } from '../../src/git/repository.js';
import { verify } from '../../src/index.js';
import { judgeText, Memory } from './memory.js';
import { BRANCH, Project } from './project.js';

/** `p` is a fresh project, and `check` verifies a text, or with none the handoffs, in one of its clones. `m` is its like in memory. */
export const test = base.extend({
  original: [
    // biome-ignore lint/correctness/noEmptyPattern: vitest reads a fixture's needs from this pattern
    async ({}, use) => {
      const project = new Project();
      await use(project);
      project.dispose();
    },
    { scope: 'worker' },
  ],
  p: async ({ original }, use) => {
    const project = new Project(original);
    await use(project);
    project.dispose();
  },
  // biome-ignore lint/correctness/noEmptyPattern: as above
  m: ({}, use) => use(new Memory()),
  check: ({ p }, use) =>
    use((report, { clone = p.work, ...options } = {}) => verify({ repo: clone.directory, report, ...options })),
});

/** Like `check`, for judging many texts against one state of the branch without asking the remote again. */
export async function openBranch(p) {
  const checkout = await openCheckout(p.work.directory);
  const [head, sha] = [p.work.sha(), p.remote.sha('main')];
  const repository = await GitRepository.open(Mirror.ofCheckout(checkout, await askRemote(checkout)), [head, sha]);
  const place = { branch: BRANCH, remoteName: 'origin', head, base: { name: 'main', sha }, slugs: ['shop/web'] };
  const context = { repository, target: { ...place, formerTips: [], isHandoffPath: () => false } };
  return (text) => judgeText(context, text, { written: { kind: 'now' } });
}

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
