import { createHash } from 'node:crypto';
import { describe, expect } from 'vitest';
import { finding, outcome, test } from '../support/fixtures.js';
import { BRANCH, fenced, INVENTED } from '../support/project.js';

/** A clone that the branch then leaves two commits behind. */
function staleClone(p) {
  const clone = p.clone('--branch', BRANCH);
  p.work.commit('Add coupons');
  p.work.commit('Test coupons');
  p.work.push();
  return clone;
}

describe('hashes', () => {
  test('an honest report verifies, with its claims and commits by line', async ({ p, check }) => {
    const result = await check(p.report());
    expect(outcome(result)).toBe('verified');
    expect(result.reports[0].claims).toMatchObject([
      { line: 3, verdict: 'verified', backing: 'own' },
      { line: 4, verdict: 'verified' },
    ]);
    expect(result.reports[0].commits[0]).toMatchObject({ cited: p.cart, line: 3, sha: p.work.sha(p.cart) });
  });

  test('narration lacks all three proofs', async ({ check }) => {
    expect(outcome(await check('I fixed the cart and pushed it.'))).toBe(
      'rejected: missing-hash, missing-log, missing-remote-proof',
    );
  });

  test('a commit stated for the whole backs claims, unless their list cites its own or the config forbids it', async ({
    p,
    check,
  }) => {
    const whole = (claims) => `${p.report(claims)}\nCommit: ${p.totals}\n`;
    const shared = await check(whole(['Added cart persistence']));
    expect([outcome(shared), shared.reports[0].claims[0].backing]).toEqual(['verified', 'report']);
    const mixed = await check(whole([...p.claims(), 'Added coupons']));
    expect(mixed.reports[0].claims.filter(({ verdict }) => verdict === 'rejected')).toMatchObject([{ line: 5 }]);
    p.work.write({ '.github/pushproof.yml': 'hash-per-claim: true\n' });
    expect(outcome(await check(whole(['Added cart persistence'])))).toBe('rejected: missing-hash');
  });

  test('a remark under Completed rests on the commits of its section, and a sentence with a verb does not', async ({
    p,
    check,
  }) => {
    const adding = (sentence) => check(p.handoff().replace('## In Progress', `${sentence}\n\n$&`));
    expect(outcome(await adding('See the design notes for the background.'))).toBe('verified');
    expect(outcome(await adding('I also added coupons.'))).toBe('rejected: missing-hash');
  });

  test('a hash that the remote lacks is an error in a claim and a note elsewhere', async ({ p, check }) => {
    expect(finding(await check(p.report([`Added coupons (${INVENTED})`])), 'unknown-commit')).toMatchObject({
      severity: 'error',
      line: 3,
    });
    expect(outcome(await check(`${p.report()}\n## Next\n- Port ${INVENTED}\n`))).toBe(
      'verified: unknown-commit (note)',
    );
  });

  test('every digit must match, and the object must be a commit', async ({ p, check }) => {
    const padded = await check(p.report([`Added the cart (${p.cart}${'0a'.repeat(16)}f)`]));
    expect(finding(padded, 'unknown-commit').message).toContain('every digit must match');
    expect(outcome(await check(p.report([`Added the cart in commit ${p.work.sha('HEAD^{tree}')}`])))).toBe(
      'rejected: unknown-commit',
    );
  });

  test('an unpushed commit is named as such only where the checkout has it', async ({ p, check }) => {
    const evidence = p.work.evidence();
    const report = p.report([`Added coupons (${p.work.commit('Add coupons')})`], evidence);
    expect(outcome(await check(report))).toBe('rejected: unpushed-commit');
    expect(outcome(await check(report, { clone: p.clone('--branch', BRANCH) }))).toBe('rejected: unknown-commit');
  });

  test('an amended commit that was not pushed is no rewrite of the pushed one', async ({ p, check }) => {
    const evidence = p.work.evidence();
    p.work.write({ 'src/totals.js': 'export const cents = 1000;\n' });
    p.work.git('commit -qa --amend --no-edit');
    expect(outcome(await check(p.report([`Fixed the rounding (${p.work.sha()})`], evidence)))).toBe(
      'rejected: unpushed-commit',
    );
  });

  test('a tracking ref is no witness', async ({ p, check }) => {
    const coupons = p.work.commit('Add coupons');
    p.work.git(`update-ref refs/remotes/origin/${BRANCH} HEAD`);
    expect(outcome(await check(p.report([`Added coupons (${coupons})`], p.work.cachedEvidence())))).toBe(
      'rejected: remote-mismatch, unpushed-commit',
    );
  });

  test('an abbreviation that fits two commits needs a longer form somewhere in the report', async ({ p, check }) => {
    const header = `tree ${p.work.sha('HEAD~^{tree}')}\nparent ${p.work.sha()}\nauthor T <t@example.com> 9 +0000\ncommitter T <t@example.com> 9 +0000\n\n`;
    const byPrefix = new Map();
    let pair = [];
    for (let n = 0; pair.length === 0; n++) {
      const input = `${header}Try ${n}\n`;
      const prefix = createHash('sha1').update(`commit ${input.length}\0${input}`).digest('hex').slice(0, 7);
      if (byPrefix.has(prefix) && /\d/.test(prefix)) pair = [byPrefix.get(prefix), input];
      byPrefix.set(prefix, input);
    }
    const [one, two] = pair.map((input) => p.work.git('hash-object -t commit -w --stdin', { input }));
    p.work.git(['merge', '-q', '--no-ff', '-m', 'Join both', one, two]);
    p.work.push();
    const evidence = fenced(p.work.terminal('git log --oneline -1', 'git status -sb'));
    const claim = `Removed the totals in commit ${one.slice(0, 7)}`;
    expect(outcome(await check(p.report([claim], evidence)))).toBe('rejected: ambiguous-commit');
    expect(outcome(await check(p.report([claim, `Removed their test (${one})`], evidence)))).toBe('verified');
  });
});

describe('branches', () => {
  test('a commit straight on the base is named as such', async ({ p, check }) => {
    const result = await check(p.report([`Added banners (${p.onMain('Add banners')})`]));
    expect(finding(result, 'wrong-branch').message).toContain('straight on the base branch `main`');
  });

  test('evidence from another branch is wrong even at the same commit', async ({ p, check }) => {
    p.work.git('switch -qc spike');
    const push = p.work.push('spike');
    for (const evidence of [
      p.work.evidence('spike'),
      fenced(`${p.work.terminal('git log --oneline -2')}\n${push}`),
      fenced(p.work.terminal('git log --oneline -2', 'git status')),
    ]) {
      expect(outcome(await check(p.report(p.claims(), evidence), { branch: BRANCH }))).toBe('rejected: wrong-branch');
    }
  });

  test('a local name may differ from the remote one', async ({ p, check }) => {
    p.work.git(`switch -qc review --track origin/${BRANCH}`);
    expect(outcome(await check(p.report(p.claims(), p.work.cachedEvidence())))).toBe('verified');
  });

  test('a branch that was never pushed is a rejection, not an error', async ({ p, check }) => {
    p.work.git('switch -qc local-only');
    const coupons = p.work.commit('Add coupons');
    const result = await check(p.report([`Added coupons (${coupons})`], p.work.evidence('local-only')));
    expect(outcome(result)).toBe('rejected: remote-mismatch, unpushed-commit');
    expect(finding(result, 'remote-mismatch').message).toContain('has no branch `local-only`');
  });

  test('a commit that survives only under a squash-merged pull request is rewritten', async ({ p, check }) => {
    p.remote.git(`update-ref refs/pull/4/head ${p.work.sha()}`);
    p.remote.git(`update-ref -d refs/heads/${BRANCH}`);
    const main = p.clone();
    main.commit('The cart (#4)', {
      'src/cart.js': 'export const keep = true;\n',
      'src/totals.js': 'export const cents = 100;\n',
    });
    main.push('main');
    expect(outcome(await check(p.report(p.claims(), main.evidence('main')), { clone: main }))).toBe(
      'verified: rewritten-commit (note)',
    );
  });
});

describe('proof', () => {
  for (const command of [
    `git rev-parse HEAD origin/${BRANCH}`,
    'git rev-parse HEAD @{u}',
    'git ls-remote origin',
    `git ls-remote origin ${BRANCH} | cut -f1`,
    'git status',
    'git status -sb',
    'git branch -vv',
    'git log --decorate -2',
  ]) {
    test(`${command} proves a push, and shows an unpushed commit`, async ({ p, check }) => {
      const report = () =>
        p.report(p.claims(), fenced(p.work.terminal('git log --oneline --decorate-refs=HEAD -3', command)));
      expect(outcome(await check(report()))).toBe('verified');
      p.work.commit('Add coupons');
      expect(outcome(await check(report()))).toBe('rejected: remote-mismatch, unpushed-commit');
    });
  }

  test('a push proves it, and a rejected one does not', async ({ p, check }) => {
    const stale = p.clone('--branch', BRANCH);
    const coupons = p.work.commit('Add coupons');
    const pushed = `${p.work.terminal('git status -sb', 'git log --oneline -2')}\n${p.work.push()}`;
    expect(outcome(await check(p.report([`Added coupons (${coupons})`], fenced(pushed))))).toBe('verified');
    const refused = `${stale.terminal('git log --oneline -2')}\n${stale.push()}`;
    expect(outcome(await check(p.report(p.claims(), fenced(refused))))).toBe(
      'rejected: remote-mismatch, stale-checkout',
    );
  });

  test('the output of a fetch is no proof', async ({ p, check }) => {
    const stale = staleClone(p);
    const evidence = fenced(stale.terminal('git pull', 'git log --oneline -5'));
    expect(outcome(await check(p.report(p.claims(), evidence)))).toBe('rejected: missing-remote-proof');
  });

  test('a matching ls-remote outranks an old tracking ref', async ({ p, check }) => {
    p.work.git(`update-ref refs/remotes/origin/${BRANCH} HEAD~`);
    expect(outcome(await check(p.report(p.claims(), p.work.evidence() + p.work.cachedEvidence())))).toBe('verified');
  });

  test('an earlier snapshot is history, even if its commit was amended away', async ({ p, check }) => {
    p.work.commit('Add cupons');
    const before = p.work.cachedEvidence();
    p.work.git(['commit', '-q', '--amend', '-m', 'Add coupons']);
    p.work.push();
    const result = await check(p.report([`Added coupons (${p.work.sha()})`], `${before}\n${p.work.cachedEvidence()}`));
    expect(outcome(result)).toBe('verified: unpushed-commit (note)');
  });

  test("a log of the base is context beside the branch's own, and no substitute for it", async ({ p, check }) => {
    p.onMain('Add banners');
    p.work.git('fetch -q');
    const showing = (...logs) =>
      check(p.report(p.claims(), fenced(p.work.terminal(...logs, `git ls-remote origin ${BRANCH}`))));
    expect(outcome(await showing(`git log --oneline -2 ${BRANCH}`, 'git log --oneline -2 origin/main'))).toBe(
      'verified',
    );
    expect(outcome(await showing('git log --oneline -2 origin/main', 'git rev-parse HEAD'))).toBe(
      'rejected: stale-checkout',
    );
  });

  test('uncommitted changes warn, and untracked files do not', async ({ p, check }) => {
    p.work.write({ 'notes.txt': 'x' });
    expect(outcome(await check(p.report(p.claims(), p.work.cachedEvidence())))).toBe('verified');
    p.work.write({ 'src/cart.js': 'x' });
    expect(outcome(await check(p.report(p.claims(), p.work.cachedEvidence())))).toBe(
      'verified: dirty-worktree (warning)',
    );
  });
});

describe('checkouts', () => {
  test('a stale one that calls itself current is told how far behind it is, and is left as it was', async ({
    p,
    check,
  }) => {
    const clone = staleClone(p);
    const state = () => clone.terminal('git for-each-ref', 'git status --porcelain', 'git count-objects -v', 'ls .git');
    const before = state();
    const result = await check(p.report(p.claims(), clone.cachedEvidence()), { clone });
    expect(finding(result, 'stale-checkout').message).toMatch(/2 commits behind.*Test coupons.*Add coupons/);
    expect(state()).toBe(before);
  });

  test('evidence older than a claimed commit is stale, as is a log older than the proof', async ({ p, check }) => {
    const log = p.work.terminal('git log --oneline -2');
    const claims = [`Added coupons (${p.work.commit('Add coupons')})`];
    p.work.push();
    const result = await check(
      p.report(claims, fenced(`${log}\n${p.work.terminal('git rev-parse HEAD', 'git ls-remote origin')}`)),
    );
    expect(finding(result, 'stale-checkout').message).toContain('older than the work');
  });

  for (const flags of [['--depth=1'], ['--filter=tree:0'], ['--single-branch', '--filter=blob:none']]) {
    test(`a clone made with ${flags.join(' ')} gives the answers of a whole one`, async ({ p, check }) => {
      const banners = p.onMain('Add banners');
      const clone = p.clone(...flags, '--branch', BRANCH);
      expect(outcome(await check(p.report([`Added \`src/cart.js\` (${p.cart})`]), { clone }))).toBe('verified');
      expect(outcome(await check(p.report([`Added banners (${banners})`]), { clone }))).toBe('rejected: wrong-branch');
      expect(clone.git('rev-parse --is-shallow-repository')).toBe(String(flags[0] === '--depth=1'));
    });
  }

  test('the count of git processes does not grow with the citations', async ({ p }) => {
    const processes = async (claims) => {
      const wrapper = `#!/bin/sh\necho "$1" >> "${p.directory}/calls"\nPATH="${process.env.PATH}" exec git "$@"\n`;
      p.outside.write({ 'bin/git': wrapper, calls: '' });
      p.outside.terminal('chmod +x bin/git');
      await p.work.cli(['check', '-'], {
        input: p.report(claims),
        env: { PATH: `${p.directory}/bin` },
        isBundled: true,
      });
      return p.outside.read('calls').trim().split('\n').length;
    };
    const invented = (count) =>
      Array.from({ length: count }, (_, n) => `Added part ${n} (a${(0x100000 + n * 977).toString(16)})`);
    const few = await processes(invented(2));
    expect(few).toBeGreaterThan(3);
    expect(await processes(invented(300))).toBe(few);
    const base = p.work.sha();
    const commit = (n) =>
      `commit refs/heads/${BRANCH}\ncommitter T <t@example.com> 1 +0000\ndata <<.\nPart ${n}\n.\n${n ? '' : `from ${base}\n`}M 644 inline part${n}.js\ndata <<.\npartNumber${n}\n.\n`;
    p.work.git('fast-import --quiet', { input: Array.from({ length: 60 }, (_, n) => commit(n)).join('\n') });
    p.work.push();
    const real = p.work
      .git(`rev-list --reverse ${base}..HEAD`)
      .split('\n')
      .map((sha, n) => `Added \`partNumber${n}\` in \`part${n}.js\` (${sha})`);
    expect(await processes(real)).toBeLessThanOrEqual((await processes(real.slice(0, 2))) + 2);
  });
});
