import { execFileSync } from 'node:child_process';
import { join } from 'node:path';
import { expect } from 'vitest';
import { test } from '../support/fixtures.js';
import { ROOT, runNode } from '../support/project.js';

const CONSUMER = `import { isReport, parseReport, type Result, verify } from 'pushproof';
const result: Result = await verify({ repo: process.argv[2], report: 'I pushed the cart.' });
const found: boolean = isReport({ surface: 'comment', author: 'claude[bot]', authorType: 'Bot', body: 'Done in 4be17c2.' });
console.log(result.verdict, found, parseReport('Fixed in 4be17c2.').claims.length);
`;

test('the packed package installs offline, and its CLI and typed library run outside the checkout', async ({ p }) => {
  const npm = (args, cwd) =>
    execFileSync('npm', [...args, '--silent', '--offline'], { cwd, env: p.env, encoding: 'utf8' }).trim();
  const options = { cwd: p.directory, env: p.env };
  const tarball = npm(['pack', '--pack-destination', p.directory], ROOT);
  p.outside.write({ 'package.json': '{ "type": "module" }', 'use.ts': CONSUMER });
  npm(['install', `./${tarball}`], p.directory);
  const types = [
    '--strict',
    '--module',
    'nodenext',
    '--target',
    'es2022',
    '--types',
    'node',
    '--typeRoots',
    join(ROOT, 'node_modules/@types'),
  ];
  expect(await runNode([join(ROOT, 'node_modules/typescript/bin/tsc'), ...types, 'use.ts'], options)).toMatchObject({
    code: 0,
    stdout: '',
  });
  expect((await runNode(['use.js', p.work.directory], options)).stdout).toBe('rejected true 1\n');
  expect(p.outside.terminal(`node_modules/.bin/pushproof init --repo ${p.work.directory}`)).toContain(
    'created .github/actions/pushproof/',
  );
});
