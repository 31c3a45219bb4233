import { readFileSync, symlinkSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect } from 'vitest';
import { parse } from 'yaml';
import { test } from '../support/fixtures.js';

const EVERY_CLIENT = ['claude', 'codex', 'cursor', 'gemini', 'copilot'].flatMap((name) => ['--agent', name]);
const [GATE, FOLLOW_UP] = ['pushproof', 'pushproof-follow-up'].map((name) => `.github/workflows/${name}.yml`);
const released = (name) => JSON.parse(readFileSync(new URL(`../fixtures/released/${name}`, import.meta.url), 'utf8'));
const init = (p, ...more) => p.work.cli(['init', '--uses', 'shop/pushproof@v1', ...more]);
const remove = (p) => p.work.cli(['init', '--remove'], { isBundled: true });
const followed = (p) => parse(p.work.read(FOLLOW_UP)).on.workflow_run.workflows;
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
    expect(parse(p.work.read(FOLLOW_UP)).on.schedule).toHaveLength(1);
  });

  test('learns of a new workflow, and says so where it was edited', async ({ p }) => {
    expect((await init(p)).stdout).toContain('No CI workflow was found');
    p.work.write({ '.github/workflows/ci.yml': 'name: CI\non: pull_request\n' });
    await init(p);
    expect(followed(p)).toEqual(['pushproof', 'CI']);
    const edited = p.work.read(FOLLOW_UP).replace('17 * * * *', '17 9 * * *');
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

test('init brings the set-up of 0.1 up to date, with its copy of the Action', async ({ p }) => {
  const fresh = p.clone();
  await fresh.cli(['init'], { isBundled: true });
  p.work.write({ ...released('init-0.1.json'), '.github/actions/pushproof/action.cjs': '// 0.1' });
  await p.work.cli(['init'], { isBundled: true });
  for (const path of [GATE, FOLLOW_UP, 'AGENTS.md', '.github/actions/pushproof/action.cjs'])
    expect(p.work.read(path) === fresh.read(path), path).toBe(true);
});

test('--uses switches both workflows from the copy of the Action, and deletes it', async ({ p }) => {
  await p.work.cli(['init', '--mode', 'warn'], { isBundled: true });
  const { stdout } = await p.work.cli(['init', '--uses', 'shop/pushproof@v2'], { isBundled: true });
  expect(stdout).toMatch(/removed \.github\/actions[\s\S]*until you take `mode: warn` out/);
  for (const path of [GATE, FOLLOW_UP])
    expect(parse(p.work.read(path)).jobs.reports.steps).toEqual([{ uses: 'shop/pushproof@v2' }]);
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
    const edit = (path, old, now) => p.work.write({ [path]: p.work.read(path).replace(old, now) });
    edit('AGENTS.md', '4. ', '3b. Ask before you delete.\n4. ');
    edit(GATE, 'timeout-minutes: 10', 'timeout-minutes: 20');
    edit('.claude/settings.json', '"hooks": [', '"hooks": [{ "type": "command", "command": "mine" },');
    const { stdout } = await remove(p);
    expect(stdout).toContain(`kept    ${GATE}`);
    expect(p.work.read('AGENTS.md')).toBe('3b. Ask before you delete.\n');
    expect(JSON.parse(p.work.read('.claude/settings.json'))).toEqual({
      hooks: { Stop: [{ hooks: [{ type: 'command', command: 'mine' }] }] },
    });
    expect(changed(p)).toMatch(/action\.cjs[\s\S]*\.github\/pushproof\.yml/);
    expect(changed(p)).not.toMatch(/follow-up|CLAUDE/);
  });

  test('keeps a link', async ({ p }) => {
    p.work.write({ 'CLAUDE.md': 'Use tabs.\n' });
    symlinkSync('CLAUDE.md', join(p.work.directory, 'AGENTS.md'));
    p.work.commit('Share the instructions', {});
    await init(p, '--agent', 'claude');
    await remove(p);
    expect(changed(p)).toBe('');
  });

  test.for(['init.json', 'init-0.1.json'])('takes out what an earlier release wrote: %s', async (name, { p }) => {
    p.work.write(released(name));
    await remove(p);
    expect(changed(p)).toBe('');
  });
});
