import { execFileSync } from 'node:child_process';
import { Client } from '@modelcontextprotocol/client';
import { StdioClientTransport } from '@modelcontextprotocol/client/stdio';
import { describe, expect } from 'vitest';
import { parse } from 'yaml';
import { missingRules } from '../../src/agent/brief/rules.js';
import { test } from '../support/fixtures.js';
import { CLI, INVENTED } from '../support/project.js';

const EVERY_CLIENT = ['claude', 'codex', 'cursor', 'gemini', 'copilot'].flatMap((name) => ['--agent', name]);

describe('init', () => {
  test('keeps what is there, and a second run changes nothing', async ({ p }) => {
    const mine = { model: 'x', hooks: { Stop: [{ hooks: [{ type: 'command', command: 'mine' }] }] } };
    p.work.write({ 'AGENTS.md': 'Use tabs.', '.claude/settings.json': JSON.stringify(mine, null, '\t') });
    const init = () => p.work.cli(['init', '--uses', 'shop/pushproof@v1', ...EVERY_CLIENT]);
    expect(await init()).toMatchObject({
      code: 0,
      stdout: expect.stringMatching(/status required[\s\S]*ruleset\.json[\s\S]*--mode warn/),
    });
    expect(p.work.read('AGENTS.md')).toMatch(/^Use tabs\.\n\n[\s\S]*git branch --show-current[\s\S]*git ls-remote/);
    expect(p.work.read('CLAUDE.md')).toMatch(/^@AGENTS\.md$/m);
    expect(p.work.read('.claude/settings.json')).toMatch(/^\{\n\t"model": "x"[\s\S]*"mine"[\s\S]*hook stop/);
    expect(JSON.parse(p.work.read('.gemini/settings.json')).hooks.AfterAgent[0].hooks[0].timeout).toBe(30_000);
    expect(JSON.parse(p.work.read('.cursor/hooks.json'))).toMatchObject({
      version: 1,
      hooks: { stop: [{ command: expect.stringContaining('hook stop') }] },
    });
    expect(parse(p.work.read('.github/workflows/pushproof.yml')).jobs.reports.steps).toEqual([
      { uses: 'shop/pushproof@v1' },
    ]);
    p.work.commit('Set up', {});
    await init();
    expect(p.work.git('status --porcelain')).toBe('');
  });

  test('without --uses, copies an Action that git does not ignore', async ({ p }) => {
    p.work.write({ '.gitignore': 'dist/\n' });
    await p.work.cli(['init'], { isBundled: true });
    p.work.commit('Set up', {});
    const { main } = parse(p.work.read('.github/actions/pushproof/action.yml')).runs;
    expect(p.work.git('ls-files').split('\n')).toContain(`.github/actions/pushproof/${main}`);
    const [checkout, action] = parse(p.work.read('.github/workflows/pushproof.yml')).jobs.reports.steps;
    expect([checkout.with.ref, action.if]).toEqual([
      expect.stringContaining('default_branch'),
      "hashFiles('.github/actions/pushproof/action.yml') != ''",
    ]);
  });

  test('sets the mode and the proof, and keeps the rest of the config', async ({ p }) => {
    p.work.write({ '.github/pushproof.yml': '# Ours\r\nmode: enforce # for now\r\nguard: false' });
    await p.work.cli(['init', '--uses', 'shop/pushproof@v1', '--mode', 'warn', '--proof', 'supplied']);
    expect(p.work.read('.github/pushproof.yml')).toBe(
      '# Ours\r\nmode: warn # for now\r\nguard: false\r\nproof: supplied\r\n',
    );
  });

  test('asks agents for pastes only while the proof is theirs to give', async ({ p }) => {
    const section = async (...flags) => {
      await p.work.cli(['init', '--uses', 'shop/pushproof@v1', ...flags]);
      return p.work.read('AGENTS.md');
    };
    const [pasted, supplied] = [await section(), await section('--proof', 'supplied')];
    expect(pasted).toContain('git ls-remote');
    expect(supplied).not.toMatch(/ls-remote|output|pushproof prove/);
    const brief = (input) => p.work.cli(['brief', '-', '--fix'], { input });
    const byName = 'Fix the cart and push it. Follow AGENTS.md.';
    expect((await brief(byName)).stdout).toBe(byName);
    expect((await brief('Fix the cart and push it.')).stdout).toMatch(/only after it is pushed\. Name/);
    expect([await section(), await section('--proof', 'pasted')]).toEqual([supplied, pasted]);
  });

  test('leaves settings that it cannot parse untouched, and does the rest', async ({ p }) => {
    p.work.write({ '.claude/settings.json': '{ "mine": \n}' });
    expect(await p.work.cli(['init', '--agent', 'claude', '--uses', 'shop/pushproof@v1'])).toMatchObject({
      code: 2,
      stderr: expect.stringContaining('.claude/settings.json was left untouched'),
    });
    expect([p.work.read('.claude/settings.json'), p.work.read('AGENTS.md')]).toEqual([
      '{ "mine": \n}',
      expect.stringContaining('Reporting work'),
    ]);
  });

  test('keeps the comments of a settings file', async ({ p }) => {
    p.work.write({ '.gemini/settings.json': '{\r\n    // mine\r\n    "theme": "dark",\r\n}\r\n' });
    await p.work.cli(['init', '--agent', 'gemini', '--uses', 'shop/pushproof@v1']);
    expect(p.work.read('.gemini/settings.json')).toMatch(
      /^\{\r\n {4}\/\/ mine\r\n {4}"theme": "dark",\r\n {4}"hooks"[\s\S]*hook stop/,
    );
  });

  test('its hook command does nothing without the CLI, and works with it', async ({ p }) => {
    await p.work.cli(['init', '--agent', 'codex', '--uses', 'shop/pushproof@v1']);
    const [{ command }] = JSON.parse(p.work.read('.codex/hooks.json')).hooks.PreToolUse[0].hooks;
    const input = JSON.stringify({ tool_input: { command: 'git push origin main' } });
    const run = (PATH) =>
      execFileSync('/bin/sh', ['-c', command], {
        cwd: p.work.directory,
        env: { ...p.env, PATH },
        input: PATH === p.env.PATH ? input : undefined,
        encoding: 'utf8',
      });
    expect(run('/nowhere')).toBe('');
    p.work.terminal(`mkdir -p node_modules/.bin && ln -s "${CLI}" node_modules/.bin/pushproof`);
    expect(run(p.env.PATH)).toContain('"deny"');
  });
});

describe('brief', () => {
  const BOTH = ['branch-check', 'report-protocol'];
  test.for([
    ['Build the cart and commit it.', BOTH],
    ['When it works, open a draft PR.', BOTH],
    ['Commit it, after `git branch --show-current`.', ['report-protocol']],
    ['Commit it. Follow AGENTS.md.', []],
    ['Summarise the last commit.', []],
    ['Fix the push notifications. Do not commit or push.', []],
  ])('%s', ([text, names]) =>
    expect(missingRules(text, { briefs: [], proof: 'pasted' }).map(({ name }) => name)).toEqual(names),
  );

  test('a named file must hold the rule', async ({ p }) => {
    p.work.write({ 'AGENTS.md': 'Use tabs.\n' });
    const check = async () => (await p.work.cli(['brief', '-'], { input: 'Commit it. Follow AGENTS.md.' })).code;
    expect(await check()).toBe(1);
    await p.work.cli(['init', '--uses', 'shop/pushproof@v1']);
    expect(await check()).toBe(0);
  });

  test('--fix appends the built-in and the configured rules', async ({ p }) => {
    p.work.write({
      '.github/pushproof.yml': 'briefs:\n  - { name: count-first, when: [delete], rule: Count the rows first. }\n',
    });
    const input = 'Start deleting old carts, then push.\n';
    expect(await p.work.cli(['brief', '-'], { input })).toMatchObject({
      code: 1,
      stdout: expect.stringContaining('[count-first] Count the rows first.'),
    });
    const { stdout } = await p.work.cli(['brief', '-', '--fix'], { input });
    expect([stdout.startsWith(input), (await p.work.cli(['brief', '-'], { input: stdout })).code]).toEqual([true, 0]);
  });
});

test('the official MCP client can use every tool from an unrelated directory', async ({ p }) => {
  const client = new Client({ name: 'test', version: '1' });
  await client.connect(
    new StdioClientTransport({ command: process.execPath, args: [CLI, 'mcp'], cwd: p.directory, env: p.env }),
  );
  try {
    const call = (name, fields) => client.callTool({ name, arguments: { repo: p.work.directory, ...fields } });
    const text = async (name, fields) => (await call(name, fields)).content[0].text;
    expect((await client.listTools()).tools.map(({ name }) => name)).toEqual([
      'check_report',
      'prove',
      'handoff',
      'resume',
      'capture',
      'notes',
    ]);
    expect(
      (await call('check_report', { report: `Added the cart.\n\n${await text('prove')}` })).structuredContent.verdict,
    ).toBe('verified');
    expect(await text('check_report', { report: `Pushed as ${INVENTED}.` })).toContain('unknown-commit');
    expect(await text('capture', { text: 'Cents only', type: 'decision' })).toMatch(/^n\w{12}$/);
    await call('handoff', { next: ['Coupons'] });
    expect(await text('resume')).toMatch(/✔ Passed[\s\S]*Cents only[\s\S]*Coupons/);
    expect(await call('prove', { repo: p.directory })).toMatchObject({ isError: true });
    expect(await call('check_report', { text: 'Pushed.' })).toMatchObject({ isError: true });
  } finally {
    await client.close();
  }
});
