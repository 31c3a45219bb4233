import { existsSync, readFileSync, rmSync, symlinkSync } from 'node:fs';
import { createServer } from 'node:http';
import { join } from 'node:path';
import { describe, expect, vi } from 'vitest';
import { parse } from 'yaml';
import { isOnGitea } from '../../src/agent/init/forge.js';
import { digestOfFile } from '../../src/agent/init/record.js';
import { openCheckout } from '../../src/git/checkout.js';
import { test } from '../support/fixtures.js';

const EVERY_CLIENT = ['claude', 'codex', 'cursor', 'gemini', 'copilot'].flatMap((name) => ['--agent', name]);
const [GATE, FOLLOW_UP, SWEEP] = ['', '-follow-up', '-sweep'].map((name) => `.github/workflows/pushproof${name}.yml`);
const [COPY, LOCK] = ['.github/actions/pushproof/action.cjs', '.github/pushproof.lock'];
const released = (name) => JSON.parse(readFileSync(new URL(`../fixtures/released/${name}`, import.meta.url), 'utf8'));
const init = (p, ...more) => p.work.cli(['init', '--uses', 'shop/pushproof@v1', ...more]);
const remove = (p) => p.work.cli(['init', '--remove'], { isBundled: true });
const followed = (p) => parse(p.work.read(FOLLOW_UP)).on.workflow_run.workflows;
const has = (p, path) => existsSync(join(p.work.directory, path));
const edit = (p, path, old, now) => p.work.write({ [path]: p.work.read(path).replace(old, now) });
const jobIn = (p, path) => parse(p.work.read(path)).jobs.reports;
const changed = (p) => p.work.git('status --porcelain --untracked-files=all');

describe('the follow-up workflow', () => {
  test('follows the gate and each workflow that can check a pull request', async ({ p }) => {
    p.work.write({
      '.github/workflows/a.yml': 'name: "C++ [fast], all"\non: [pull_request]\n',
      '.github/workflows/b.yaml': 'on:\n  push:\n',
      '.github/workflows/c.yml': 'name: Release\non:\n  push:\n    tags: [v*]\n',
      '.github/workflows/d.yml': 'name: Nightly\non: { schedule: [{ cron: "0 0 * * *" }] }\n',
      '.github/workflows/e.yml': 'name: *broken\n',
    });
    const { code, stdout } = await init(p);
    expect([code, stdout]).toEqual([0, expect.stringMatching(/direct pushes[\s\S]*720 Actions minutes/)]);
    expect(followed(p)).toEqual(['pushproof', 'C\\+\\+ \\[fast\\], all', '.github/workflows/b.yaml']);
    // GitHub disables a quiet workflow that has a schedule, with all of its triggers.
    expect([FOLLOW_UP, SWEEP].map((path) => Object.keys(parse(p.work.read(path)).on))).toEqual([
      ['workflow_run'],
      ['schedule'],
    ]);
  });

  test('learns of a new workflow, and says so where it was edited', async ({ p }) => {
    expect((await init(p)).stdout).toContain('No CI workflow was found');
    p.work.write({ '.github/workflows/ci.yml': 'name: CI\non: pull_request\n' });
    await init(p);
    expect(followed(p)).toEqual(['pushproof', 'CI']);
    const edited = p.work.read(FOLLOW_UP).replace('minutes: 10', 'minutes: 20');
    p.work.write({ [FOLLOW_UP]: edited, '.github/workflows/lint.yml': 'name: Lint\non: push\n' });
    expect((await init(p)).stdout).toContain('add `Lint` to its `workflows`');
    expect(p.work.read(FOLLOW_UP)).toBe(edited);
  });

  test("runs the Action as the user's own workflow does", async ({ p }) => {
    const own = `name: Agent's gate
on: pull_request
jobs:
  gate:
    runs-on: [self-hosted, linux]
    env: { NODE_EXTRA_CA_CERTS: /etc/ca.pem }
    steps:
      - uses: tools/pushproof@v3
        with: { config-path: ci/gate.yml, pull-request: "\${{ github.event.number }}" }
      - uses: tools/notify@v1
`;
    p.work.write({ [GATE]: own });
    await p.work.cli(['init']);
    const { reports } = parse(p.work.read(FOLLOW_UP)).jobs;
    expect([p.work.read(GATE), followed(p), reports['runs-on']]).toEqual([
      own,
      ["Agent's gate"],
      ['self-hosted', 'linux'],
    ]);
    expect(reports.if).toContain("!= 'Agent''s gate'");
    expect(reports.steps).toEqual([
      {
        uses: 'tools/pushproof@v3',
        with: { 'config-path': 'ci/gate.yml' },
        env: { NODE_EXTRA_CA_CERTS: '/etc/ca.pem' },
      },
    ]);
  });
});

describe('init, run again,', () => {
  test.for(['init-0.1.json', 'init-0.2.json'])('brings an earlier set-up up to date: %s', async (name, { p }) => {
    const fresh = p.clone();
    p.work.write(released(name));
    const { uses } = jobIn(p, GATE).steps.at(-1);
    await fresh.cli(['init', ...(uses.startsWith('./') ? [] : ['--uses', uses])], { isBundled: true });
    await p.work.cli(['init'], { isBundled: true });
    for (const path of [GATE, FOLLOW_UP, SWEEP, 'AGENTS.md', LOCK])
      expect(p.work.read(path), path).toBe(fresh.read(path));
  });

  test.for([
    ['a pin', FOLLOW_UP, /pushproof@\S+/, `pushproof@${'ab12'.repeat(10)}`],
    ['a runner', FOLLOW_UP, 'ubuntu-latest', 'self-hosted'],
    ['a second branch', GATE, '[main]', '[main, next]'],
  ])('keeps %s, and so does --remove, with a record or with none', async ([, path, old, now], { p }) => {
    for (const setUp of [() => p.work.write(released('init-0.2.json')), () => init(p)]) {
      p.work.git('clean -qfd');
      await setUp();
      edit(p, path, old, now);
      await p.work.cli(['init']);
      await remove(p);
      expect(p.work.read(path)).toContain(now);
    }
  });

  test("gives the other workflows the gate's inputs, and takes them away again", async ({ p }) => {
    await init(p);
    const inputsAfter = async (old, now) => {
      edit(p, GATE, old, now);
      await p.work.cli(['init']);
      return [FOLLOW_UP, SWEEP].map((path) => jobIn(p, path).steps[0].with?.['config-path']);
    };
    expect(await inputsAfter('@v1\n', '@v1\n        with: { config-path: a.yml }\n')).toEqual(['a.yml', 'a.yml']);
    expect(await inputsAfter('a.yml', 'b.yml')).toEqual(['b.yml', 'b.yml']);
    expect(await inputsAfter(/.*with:.*\n/, '')).toEqual([undefined, undefined]);
  });

  test('does not bring back a deleted sweep, and takes other line ends for no edit', async ({ p }) => {
    await init(p);
    rmSync(join(p.work.directory, SWEEP));
    edit(p, GATE, /\n/g, '\r\n');
    await p.work.cli(['init', '--uses', 'shop/pushproof@v2']);
    expect([has(p, SWEEP), p.work.read(GATE)]).toEqual([false, expect.stringContaining('@v2\r\n')]);
  });

  test('updates the copy of the Action, but neither overwrites nor deletes an edit in it', async ({ p }) => {
    const run = (...more) => p.work.cli(['init', ...more], { isBundled: true });
    await run();
    const current = digestOfFile(p.work.read(COPY));
    p.work.write({ [COPY]: '// older' });
    edit(p, LOCK, current, digestOfFile('// older'));
    await run();
    expect(digestOfFile(p.work.read(COPY))).toBe(current);
    p.work.write({ [COPY]: '// mine' });
    for (const more of [[], ['--remove']]) expect((await run(...more)).stdout).toContain(COPY);
    expect(p.work.read(COPY)).toBe('// mine');
  });

  test('keeps the copy while another workflow uses it', async ({ p }) => {
    await p.work.cli(['init'], { isBundled: true });
    p.work.write({ '.github/workflows/mine.yml': 'jobs: { a: { steps: [{ uses: ./.github/actions/pushproof }] } }' });
    await p.work.cli(['init', '--uses', 'shop/pushproof@v2'], { isBundled: true });
    await remove(p);
    expect([has(p, COPY), has(p, GATE)]).toEqual([true, false]);
  });

  test('changes nothing while its record is broken', async ({ p }) => {
    p.work.commit('Merge badly', { [LOCK]: '<<<<<<< ours\n' });
    expect([await init(p), changed(p)]).toMatchObject([{ code: 2, stderr: expect.stringContaining(LOCK) }, '']);
  });
});

describe('on Gitea', () => {
  test('the workflows go where it looks and may set the status, also once it stops answering', async ({ p }) => {
    const health = JSON.stringify({ status: 'pass', checks: { 'database:ping': [] } });
    const server = createServer(({ url }, response) => response.end(url === '/api/healthz' ? health : ''));
    await new Promise((resolve) => server.listen(0, '127.0.0.1', resolve));
    p.work.git(`remote set-url origin http://127.0.0.1:${server.address().port}/shop/web.git`);
    p.work.write({ '.gitea/workflows/ci.yml': 'name: CI\non: pull_request\n' });
    const { stdout } = await init(p).finally(() => server.close().closeAllConnections());
    expect(stdout).toContain('Settings → Branches');
    expect(stdout).not.toMatch(/ruleset|Actions minutes/i);
    for (const path of [GATE, FOLLOW_UP, SWEEP])
      expect(jobIn(p, path.replace('github', 'gitea')).permissions.contents).toBe('write');
    expect((await init(p)).stdout).toContain('Nothing has changed');
    await remove(p);
    expect(changed(p)).toBe('?? .gitea/workflows/ci.yml');
  });

  test('only a host whose name does not tell is asked', async ({ p }) => {
    const fetch = vi.spyOn(globalThis, 'fetch').mockRejectedValue(new Error('offline'));
    p.cleanups.push(() => fetch.mockRestore());
    const found = [];
    for (const url of [
      'file:///a/b',
      'C:/a/b',
      'up/a.git',
      'git@github.com:a/b',
      'ssh://git@git.example:22/a/b',
      'git@gitea.example:a/b',
    ]) {
      p.work.git(`remote set-url origin ${url}`);
      if (await isOnGitea(await openCheckout(p.work.directory))) found.push(url);
    }
    expect([found, fetch.mock.calls.map(([url]) => url)]).toEqual([
      ['git@gitea.example:a/b'],
      ['https://git.example/api/healthz'],
    ]);
  });
});

test('--uses switches the workflows from the copy of the Action, and deletes it', async ({ p }) => {
  await p.work.cli(['init', '--mode', 'warn'], { isBundled: true });
  const { stdout } = await p.work.cli(['init', '--uses', 'shop/pushproof@v2'], { isBundled: true });
  expect(stdout).toMatch(/removed \.github\/actions[\s\S]*until you take `mode: warn` out/);
  for (const path of [GATE, FOLLOW_UP, SWEEP]) expect(jobIn(p, path).steps).toEqual([{ uses: 'shop/pushproof@v2' }]);
  expect((await p.work.cli(['init'])).stdout).toContain('Nothing has changed');
});

describe('init --remove', () => {
  test('leaves a repository as it was', async ({ p }) => {
    p.work.commit('Our own files', {
      'AGENTS.md': '# Ours\r\n\r\nUse tabs.\r\n',
      'GEMINI.md': 'Be brief.\n\n@AGENTS.md\n',
      '.claude/settings.json':
        '{\n  // mine\n  "hooks": {\n    "Stop": [{"hooks": [{"type": "command", "command": "mine"}]}]\n  },\n  "allow": ["a"]\n}\n',
      '.gemini/settings.json': '{"theme":"dark"}',
      '.codex/hooks.json': '{}\n',
      '.mcp.json': '{\n  // "mcpServers": {}\n}\n',
      '.codex/config.toml': 'model = "m"\n',
      '.github/pushproof.yml': 'proof: supplied\n',
    });
    await p.work.cli(['init', '--mcp', ...EVERY_CLIENT], { isBundled: true });
    expect(changed(p)).toContain('grammars');
    expect(await remove(p)).toMatchObject({ code: 0, stdout: expect.stringContaining('required checks') });
    expect(changed(p)).toBe('');
  });

  test('deletes a config that holds only what init chose', async ({ p }) => {
    await init(p, '--mode', 'warn', '--proof', 'supplied');
    await remove(p);
    expect(changed(p)).toBe('');
    expect((await remove(p)).stdout).toBe('Nothing was removed.\n');
  });

  test('keeps what was added since', async ({ p }) => {
    await p.work.cli(['init', '--agent', 'claude', '--mode', 'warn'], { isBundled: true });
    edit(p, 'AGENTS.md', '4. ', '3b. Ask before you delete.\n4. ');
    edit(p, GATE, 'timeout-minutes: 10', 'timeout-minutes: 20');
    edit(p, '.claude/settings.json', '"hooks": [', '"hooks": [{ "type": "command", "command": "mine" },');
    const { stdout } = await remove(p);
    expect(stdout).toContain(`kept    ${GATE}`);
    expect(p.work.read('AGENTS.md')).toBe('3b. Ask before you delete.\n');
    expect(JSON.parse(p.work.read('.claude/settings.json'))).toEqual({
      hooks: { Stop: [{ hooks: [{ type: 'command', command: 'mine' }] }] },
    });
    expect(changed(p)).toMatch(/action\.cjs[\s\S]*\.github\/pushproof\.yml/);
    expect(changed(p)).not.toMatch(/follow-up|CLAUDE/);
  });

  test('keeps a settings file that holds only comments', async ({ p }) => {
    p.work.write({ '.gemini/settings.json': '{\n  "hooks": {\n    // make lint\n  }\n}\n' });
    await init(p, '--agent', 'gemini');
    rmSync(join(p.work.directory, LOCK));
    await remove(p);
    expect(p.work.read('.gemini/settings.json')).toMatch(/^[^p]*make lint[^p]*$/);
  });

  test('keeps a link', async ({ p }) => {
    p.work.write({ 'CLAUDE.md': 'Use tabs.\n' });
    symlinkSync('CLAUDE.md', join(p.work.directory, 'AGENTS.md'));
    p.work.commit('Share the instructions', {});
    await init(p, '--agent', 'claude');
    await remove(p);
    expect(changed(p)).toBe('');
  });

  test.for(['init.json', 'init-0.1.json', 'init-0.2.json'])(
    'takes out what an earlier release wrote: %s',
    async (name, { p }) => {
      p.work.write(released(name));
      await remove(p);
      expect(changed(p)).toBe('');
    },
  );
});
