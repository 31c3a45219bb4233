import { readFileSync } from 'node:fs';
import { createServer } from 'node:net';
import { describe, expect } from 'vitest';
import { outcome, test } from '../support/fixtures.js';
import { BRANCH, INVENTED, ROOT } from '../support/project.js';

describe('check', () => {
  test('text output points at the line and gives the fix', async ({ p }) => {
    p.work.write({ 'report.md': p.report([`Added coupons (${INVENTED})`]) });
    const { code, stdout } = await p.work.cli(['check', 'report.md'], { isBundled: true });
    expect(code).toBe(1);
    expect(stdout).toBe(
      [
        'report.md: rejected, 1 claim',
        `  ✖ contradicted, line 3: Added coupons (${INVENTED})`,
        '',
        `report.md:3: error [unknown-commit] Commit \`${INVENTED}\` was not found on the remote: no branch, tag or pull request has it.`,
        `  3 | - Added coupons (${INVENTED})`,
        '  fix: If the commit is only in your checkout, push it. Otherwise cite the hash that the log shows, or remove the claim.',
        '    git push origin refs/heads/feat/cart:refs/heads/feat/cart',
        '    git log --oneline -5',
        '',
        `✖ 1 report rejected. Checked against feat/cart at ${p.totals}.`,
        '',
      ].join('\n'),
    );
  });

  test('JSON, Markdown and SARIF carry the same finding, from any directory', async ({ p }) => {
    const print = async (format) =>
      (
        await p.outside.cli(['check', '-', '--repo', p.work.directory, '--format', format], {
          input: p.report(['Added coupons']),
        })
      ).stdout;
    expect(outcome(JSON.parse(await print('json')))).toBe('rejected: missing-hash');
    expect(await print('markdown')).toMatch(/line 3: .*missing-hash/);
    const [run] = JSON.parse(await print('sarif')).runs;
    expect(run.results).toMatchObject([
      { ruleId: 'missing-hash', level: 'error', locations: [{ physicalLocation: { region: { startLine: 3 } } }] },
    ]);
    expect(run.tool.driver.rules[run.results[0].ruleIndex].id).toBe('missing-hash');
  });

  test('no format prints a credential from the report', async ({ p }) => {
    const secret = `ghp_${'aB3'.repeat(12)}`;
    for (const format of ['text', 'json', 'markdown', 'sarif']) {
      const { stdout } = await p.work.cli(['check', '-', '--format', format], {
        input: p.report([`Added ${secret} and password=tr0ub4dor`, `Added ${secret} (${INVENTED})`]),
      });
      expect(stdout).toContain('***');
      expect(stdout).not.toMatch(/aB3|tr0ub4dor/);
    }
  });

  const BAD_INPUT = [
    ['a missing file', () => ['nowhere.md'], 'does not exist'],
    ['a folder as a file', () => ['src'], 'is a folder'],
    ['no repository', (p) => ['-', '--repo', p.directory], 'is not a git checkout'],
    ['an unknown remote', () => ['-', '--remote', 'fork'], 'no remote called `fork`'],
    [
      'an unreachable remote',
      (p) => p.work.git('remote set-url origin /nowhere/web.git') || ['-'],
      'Could not read the remote',
    ],
    ['a detached HEAD', (p) => p.work.git('switch -q --detach') || ['-'], '--branch'],
    [
      'a misspelt rule',
      (p) => p.work.write({ '.github/pushproof.yml': 'rules:\n  stale-chekout: off\n' }) ?? ['-'],
      'write `stale-checkout`',
    ],
  ];
  for (const [name, prepare, cause] of BAD_INPUT) {
    test(`${name} is exit 2 and one sentence`, async ({ p }) => {
      const input = p.report();
      const { code, stdout, stderr } = await p.work.cli(['check', ...prepare(p)], { input });
      expect([code, stdout, stderr.split('\n').length]).toEqual([2, '', 2]);
      expect(stderr).toContain(cause);
    });
  }

  test('a remote that never answers is an error within the time limit', async ({ p }) => {
    const input = p.report();
    const server = createServer((socket) => p.cleanups.push(() => socket.destroy()));
    await new Promise((resolve) => server.listen(0, '127.0.0.1', resolve));
    p.cleanups.push(() => server.close());
    p.work.git(`remote set-url origin http://127.0.0.1:${server.address().port}/web.git`);
    const { code, stdout } = await p.work.cli(['check', '-', '--format', 'json'], {
      input,
      env: { PUSHPROOF_GIT_TIMEOUT: '0.5' },
    });
    expect([code, JSON.parse(stdout)]).toMatchObject([
      2,
      { verdict: 'error', error: expect.stringContaining('gave no answer') },
    ]);
  });
});

test('a git that is too old is named as the cause', async ({ p }) => {
  p.outside.write({
    'bin/git': `#!/bin/sh\n[ "$1" = --version ] && echo 'git version 2.25.1' && exit\nPATH="${process.env.PATH}" exec git "$@"\n`,
  });
  p.outside.terminal('chmod +x bin/git');
  expect(await p.work.cli(['check', '-'], { input: p.report(), env: { PATH: `${p.directory}/bin` } })).toEqual({
    code: 2,
    stdout: '',
    stderr: 'pushproof: git 2.25.1 is too old; install git 2.39 or later.\n',
  });
});

test('--verbose logs git calls and decisions, and leaves the output alone', async ({ p }) => {
  const run = (...flags) => p.work.cli(['check', '-', ...flags], { input: p.report([`Added coupons (${INVENTED})`]) });
  const [quiet, verbose] = [await run(), await run('--verbose')];
  expect([verbose.stdout, quiet.stderr]).toEqual([quiet.stdout, '']);
  expect(verbose.stderr).toMatch(
    /debug: git ls-remote[\s\S]*line 3 is a claim[\s\S]*cites b7e41d0: unknown[\s\S]*error unknown-commit/,
  );
});

test('explain gives a reason for every line, outside any repository', async ({ p }) => {
  const input = `## Next\n- Will add coupons\n\n## Done\n- Added \`a.js\` (${INVENTED}), run 18234567890\n\n> Added tax\n\n\`\`\`\n${INVENTED} (HEAD -> x) Add it\n\`\`\`\n`;
  const { code, stdout } = await p.outside.cli(['explain', '-'], { input });
  expect(code).toBe(0);
  await expect(stdout).toMatchFileSnapshot('../fixtures/explain.txt');
});

describe('prove', () => {
  test('prints what git prints, and check accepts it', async ({ p, check }) => {
    const { stdout } = await p.work.cli(['prove']);
    expect(stdout).toContain(p.work.evidence().replaceAll("'", ''));
    expect(outcome(await check(`- Added the cart\n\n${stdout}`))).toBe('verified');
  });

  test('refuses a HEAD that is ahead, behind or detached, with the fix', async ({ p }) => {
    const behind = p.clone('--branch', BRANCH);
    p.work.commit('Add coupons');
    expect(await p.work.cli(['prove'])).toMatchObject({
      code: 1,
      stdout: '',
      stderr: expect.stringContaining('git push'),
    });
    p.work.push();
    expect(await behind.cli(['prove'])).toMatchObject({ code: 1, stderr: expect.stringContaining('git pull') });
    p.work.git('switch -q --detach');
    expect(await p.work.cli(['prove'])).toMatchObject({ code: 1, stderr: expect.stringContaining('Create a branch') });
  });
});

test('the demo passes one report and rejects six, each for its own reason', async ({ p }) => {
  const { code, stdout } = await p.outside.cli(['demo']);
  expect([code, stdout.match(/✔ Passed|\[[a-z-]+\]/g)]).toEqual([
    0,
    [
      '✔ Passed',
      '[missing-symbol]',
      '[missing-tests]',
      '[unknown-commit]',
      '[stale-checkout]',
      '[wrong-branch]',
      '[wrong-value]',
      '[weakened-tests]',
      '[untested-claim]',
    ],
  ]);
});

test('bad usage is exit 2, and --version is the version of the package', async ({ p }) => {
  expect((await p.outside.cli(['check', '--format', 'xml'])).code).toBe(2);
  expect((await p.outside.cli([])).code).toBe(2);
  expect((await p.outside.cli(['--version'])).stdout.trim()).toBe(
    JSON.parse(readFileSync(`${ROOT}/package.json`, 'utf8')).version,
  );
});

test('a file is held to its scope as the same text on standard input is', async ({ p }) => {
  p.work.write({
    '../report.md': `Added \`keep\`. No changes to \`src/\`.\n\n${(await p.work.cli(['prove'])).stdout}`,
  });
  expect((await p.work.cli(['check', '../report.md'])).stdout).toContain('error [scope-mismatch]');
});

test('the text says which claims rest only on the commit that prove states', async ({ p }) => {
  const input = `- Added billing\n- Fixed the race\n\n${(await p.work.cli(['prove'])).stdout}`;
  expect((await p.work.cli(['check', '-'], { input })).stdout).toContain('· 2 with no commit cited');
});
