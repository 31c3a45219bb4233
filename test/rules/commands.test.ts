import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect } from 'vitest';
import { findingsOf, test } from '../support/fixtures.js';
import { BRANCH, ROOT } from '../support/project.js';

const commandsOf = (result) => findingsOf(result).flatMap(({ fix }) => fix.split('\n').slice(1));

test('no message suggests a git command that rewrites, switches or commits', () => {
  const sources = ['rules', 'gate', 'render', 'agent'].flatMap((folder) =>
    readdirSync(join(ROOT, 'src', folder), { recursive: true, withFileTypes: true })
      .filter((entry) => entry.isFile())
      .map((entry) => readFileSync(join(entry.parentPath, entry.name), 'utf8').replace(/^\s*(?:\/\/|\/?\*).*$/gm, '')),
  );
  const harmful = /git (?:push|pull|rebase|cherry-pick|revert|reset|switch|checkout|commit|merge) [-$A-Za-z]/g;
  expect(sources.length).toBeGreaterThan(50);
  expect(sources.flatMap((text) => text.match(harmful) ?? [])).toEqual([]);
});

test('the fix for an unpushed commit pushes only its own branch, from any other', async ({ p, check }) => {
  const coupons = p.work.commit('Add coupons');
  const commands = commandsOf(await check(p.report([`Added coupons (${coupons})`])));
  p.work.git('switch -qc experiment');
  p.work.git('config push.default upstream');
  p.work.git(`config branch.${BRANCH}.merge refs/heads/main`);
  p.work.commit('Turn off the login');
  const main = p.remote.sha('main');
  p.work.terminal(...commands);
  expect([
    p.remote.sha(`refs/heads/${BRANCH}`).slice(0, 7),
    p.remote.sha('main'),
    p.remote.git('branch --list experiment'),
  ]).toEqual([coupons, main, '']);
});

test('the fix after an amend changes neither side', async ({ p, check }) => {
  p.work.write({ 'src/totals.js': 'export const cents = 1000;\n' });
  p.work.git('commit -qa --amend --no-edit');
  const state = () => [p.work.sha(), p.remote.sha(`refs/heads/${BRANCH}`), p.work.git('status --porcelain')];
  const before = state();
  const commands = commandsOf(await check(p.report([`Fixed the rounding (${p.work.sha().slice(0, 7)})`])));
  expect(commands.join()).toMatch(/pull.*push|push.*pull/);
  p.work.terminal(...commands);
  expect(state()).toEqual(before);
});

test('on the default branch, no push is suggested', async ({ p, check }) => {
  p.work.git('switch -q main');
  const result = await check(p.report([`Added coupons (${p.work.commit('Add coupons')})`], p.work.evidence('main')));
  expect([result.verdict, commandsOf(result).filter((command) => command.includes('push'))]).toEqual(['rejected', []]);
});
