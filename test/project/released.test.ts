// The files in fixtures/released were written by, or for, earlier releases. They must open in every later one.
import { readFileSync } from 'node:fs';
import { expect } from 'vitest';
import { parse } from 'yaml';
import { parseConfig } from '../support/config.js';
import { outcome, test } from '../support/fixtures.js';
import { MemoryForge } from '../support/memory-forge.js';

const sample = (name) => readFileSync(new URL(`../fixtures/released/${name}`, import.meta.url), 'utf8');

test('its config keeps every setting', () => {
  expect(parseConfig(sample('config.yml'), 'config.yml')).toMatchObject(parse(sample('config.yml')));
});

test.for(['sections', 'wake', 'brief'])(
  'its %s handoff verifies, and is replaced in place',
  async (style, { p, check }) => {
    p.work.write({ 'HANDOFF.md': `${sample(`handoff-${style}.txt`)}Mine.\n` });
    expect(outcome(await check())).toBe('verified');
    await p.work.cli(['handoff', '--style', style, '--next', 'Ship it']);
    expect(p.work.read('HANDOFF.md').match(/^## Evidence|Ship it|tax table|Mine|from the last handoff/gm)).toEqual([
      'Ship it',
      '## Evidence',
      'Mine',
    ]);
  },
);

test.for(['summary.txt', 'summary-0.2.txt'])('%s still remembers a rejected report', async (name, { m }) => {
  const forge = Object.assign(new MemoryForge(m), { summary: sample(name) });
  expect(outcome(await forge.run())).toBe('rejected: missing-report');
});

test('its records are read', async ({ p }) => {
  for (const name of ['notes', 'turns', 'sessions'])
    p.work.write({ [`.git/pushproof/${name}.jsonl`]: sample(`${name}.jsonl`) });
  const { stdout } = await p.work.cli(['resume']);
  expect(stdout).toMatch(/another directory: `\/home\/agent\/web`[\s\S]*Totals are integers[\s\S]*in the vault/);
  const asking = (session_id) => {
    const input = JSON.stringify({
      session_id,
      hook_event_name: 'PostToolUse',
      context_window: { used_percentage: 70 },
    });
    return p.work.cli(['hook', 'context'], { input });
  };
  expect([(await asking('s1')).stdout, (await asking('s2')).stdout]).toEqual(['', expect.stringContaining('70% full')]);
});
