import { spawnSync } from 'node:child_process';
import { chmodSync, readFileSync, rmSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { expect } from 'vitest';
import { VERSION } from '../../src/version.js';
import { test } from '../support/fixtures.js';
import { ROOT } from '../support/project.js';

const read = (path) => readFileSync(join(ROOT, path), 'utf8');

const GH = `#!/bin/sh
echo "$@" > "$HOME/gh.log"
if [ "$2" = create ]; then mkdir "$HOME/$3"; else [ -d "$HOME/$3" ]; fi
`;

/** Tags a commit of this version, and releases it with a `gh` that writes down its arguments, and knows what it has made. */
function release(p, version, tag = `v${version}`) {
  p.outside.write({ 'bin/gh': GH });
  chmodSync(join(p.directory, 'bin/gh'), 0o755);
  p.work.commit(`Release ${version}`, {
    '.ci/release': read('.ci/release'),
    'package.json': JSON.stringify({ name: 'gate', version }),
    'CHANGELOG.md': '# Changelog\n\n## 1.10.0\n\n- Newer\n\n## 1.9.1\n\n- Older\n',
  });
  p.work.git(['tag', tag]);
  return runScript(p, tag);
}

function runScript(p, tag) {
  const env = { ...p.env, PATH: `${join(p.directory, 'bin')}${delimiter}${p.env.PATH}` };
  return spawnSync('bash', ['.ci/release', tag], { cwd: p.work.directory, env, encoding: 'utf8' });
}

test('a release has its notes and its package, and only the newest takes the major tag', ({ p }) => {
  expect(release(p, '1.10.0').status).toBe(0);
  const newest = p.work.sha();
  expect(p.outside.read('gh.log')).toMatch(/^release create v1\.10\.0 \S+gate-1\.10\.0\.tgz .*--notes \n- Newer\n$/);
  expect([release(p, '1.9.1').status, p.remote.sha('refs/tags/v1')]).toEqual([0, newest]);
});

test('a release that could not move the major tag says how to, and can run again', ({ p }) => {
  p.remote.write({ 'refs/tags/v1.lock': '' });
  expect(release(p, '1.10.0')).toMatchObject({ status: 1, stderr: expect.stringContaining('v1.10.0^{}:refs/tags/v1') });
  rmSync(join(p.remote.directory, 'refs/tags/v1.lock'));
  expect([runScript(p, 'v1.10.0').status, p.remote.sha('refs/tags/v1')]).toEqual([0, p.work.sha()]);
  expect(p.outside.read('gh.log')).toMatch(/^release upload v1\.10\.0 \S+\.tgz --clobber/);
});

test.for([
  ['1.10.0', 'v1.11.0', 'package.json has the version 1.10.0'],
  ['1.12.0', 'v1.12.0', 'no section for 1.12.0'],
])('version %s is not released as %s', ([version, tag, cause], { p }) => {
  expect(release(p, version, tag)).toMatchObject({ status: 1, stderr: expect.stringContaining(cause) });
  expect(p.remote.sha('refs/tags/v1')).toBeUndefined();
});

test('the package has the version that its changelog describes', () => {
  expect([JSON.parse(read('package.json')).version, /^## (.+)/m.exec(read('CHANGELOG.md'))[1]]).toEqual([
    VERSION,
    VERSION,
  ]);
});
