import { renameSync } from 'node:fs';
import { expect } from 'vitest';
import { parse } from 'yaml';
import { test } from '../support/fixtures.js';

/** Another repository on the same host, with these files on `main`. */
function share(p, files) {
  const remote = p.bare('shop/policy');
  const clone = p.clone();
  clone.commit('Share the config', files);
  clone.git(['push', '-q', remote.directory, 'HEAD:refs/heads/main', 'HEAD:refs/tags/v1']);
  return remote;
}

test('explain --config prints the config in force, with the file of each value', async ({ p }) => {
  share(p, { 'gate.yml': 'proof: supplied\nrules: { stale-base: off, missing-file: off }\nhandoffs: [a.md]\n' });
  p.work.write({
    '.github/pushproof.yml': 'extends: shop/policy:gate.yml@v1\nrules: { missing-file: error }\nhandoffs: [b.md]\n',
  });
  const { stdout } = await p.work.cli(['explain', '--config']);
  expect(parse(stdout)).toMatchObject({
    proof: 'supplied',
    handoffs: ['a.md', 'b.md'],
    rules: { 'missing-file': 'error' },
  });
  const originOf = (text) => new RegExp(`${text}.* # (.*)`).exec(stdout)[1];
  expect(['mode', 'proof', 'stale-base', 'missing-file', 'b.md'].map(originOf)).toEqual([
    'default',
    'shop/policy:gate.yml@v1',
    'shop/policy:gate.yml@v1',
    '.github/pushproof.yml',
    '.github/pushproof.yml',
  ]);
});

test('a hook asks for the shared config once, and check every time', async ({ p }) => {
  const { directory } = share(p, { '.github/pushproof.yml': 'guard: false\n' });
  p.work.write({ '.github/pushproof.yml': 'extends: shop/policy\n' });
  const input = JSON.stringify({ tool_input: { command: 'git push origin main' } });
  const guard = () => p.work.cli(['hook', 'guard'], { input, isBundled: true });
  expect(await guard()).toMatchObject({ stdout: '', stderr: '' });
  renameSync(directory, `${directory}.gone`);
  expect(await guard()).toMatchObject({ stdout: '', stderr: '' });
  expect(await p.work.cli(['check', '-'], { input: p.report(), isBundled: true })).toMatchObject({
    code: 2,
    stderr: expect.stringMatching(/`shop\/policy:\.github\/pushproof\.yml` could not be read/),
  });
});
