import fc from 'fast-check';
import { expect } from 'vitest';
import { outcome, test } from '../support/fixtures.js';
import { AGENT, GitHub } from '../support/github.js';
import { BRANCH, Project } from '../support/project.js';

const ownCommits = (p) => p.work.git('rev-list --no-merges --abbrev-commit origin/main..HEAD').split('\n');

/** Each step leaves the branch pushed, with all its work. */
const STEPS = {
  push(p) {
    p.work.commit(`Add a part at ${p.clock}`);
    p.work.push();
  },
  overwrite(p) {
    p.work.commit('Tune the totals', { 'src/totals.js': `export const cents = ${p.clock};\n` });
    p.work.push();
  },
  amend(p) {
    p.wait();
    p.work.git(['commit', '-q', '--amend', '--reset-author', '-m', `Reworded at ${p.clock}`]);
    p.work.push(BRANCH, '--force');
  },
  rebase: (p) => p.rebase(),
  squash: (p) => p.squash(`Squashed at ${p.clock}`),
  mergeBase(p) {
    p.onMain('Unrelated work');
    p.work.git('pull -q --no-rebase origin main');
    p.work.push();
  },
  comment(p, github) {
    github.say(
      p.report(
        ownCommits(p).map((sha) => `Added a part (${sha})`),
        p.clock % 600 ? p.work.evidence() : p.work.cachedEvidence(),
      ),
    );
  },
  handOff(p) {
    p.work.commit('Hand off', { 'HANDOFF.md': p.handoff(ownCommits(p).map((sha) => `A part (${sha})`)) });
    p.work.push();
  },
};

const NEVER_PUSHED = {
  fresh: (p) => p.work.commit('Local work'),
  amended(p) {
    p.work.git(['commit', '-q', '--amend', '--no-edit'], { env: { GIT_COMMITTER_NAME: 'Another Agent' } });
    return p.work.sha();
  },
};

test('over random histories, a report that was true stays verified, and one that cites an unpushed commit is rejected', {
  timeout: 3_600_000,
}, async ({ original }) => {
  const history = fc.array(fc.constantFrom(...Object.keys(STEPS)), { minLength: 3, maxLength: 8 });
  const property = fc.asyncProperty(history, fc.constantFrom(...Object.keys(NEVER_PUSHED)), async (steps, kind) => {
    const p = new Project(original);
    try {
      const github = await GitHub.start(p, p.report(), { author: AGENT });
      for (const step of steps) STEPS[step](p, github);
      const honest = await github.run();
      expect(
        honest.reports.map(({ verdict }) => verdict).filter((verdict) => verdict !== 'verified'),
        outcome(honest),
      ).toEqual([]);
      const evidence = p.work.evidence();
      const { id } = github.say(p.report([`Added more in commit ${NEVER_PUSHED[kind](p)}`], evidence));
      const { reports } = await github.run();
      expect(reports.find(({ source }) => source.id === id)).toMatchObject({
        verdict: 'rejected',
        findings: [{ rule: 'unknown-commit' }],
      });
    } finally {
      p.dispose();
    }
  });
  await fc.assert(property, { seed: Number(process.env.SEED ?? 1), numRuns: Number(process.env.RUNS ?? 4) });
});
