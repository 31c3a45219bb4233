import { readdirSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect } from 'vitest';
import { test } from '../support/fixtures.js';
import { BRANCH, CLI, Repository, runNode } from '../support/project.js';

const NOTE = 'Prices are cached';
const capture = (clone, input = NOTE, ...flags) => clone.cli(['capture', ...flags], { input });
async function handOff(clone, ...args) {
  expect(await clone.cli(['handoff', ...args])).toMatchObject({ code: 0 });
  return clone.read('HANDOFF.md');
}

/** Runs git commands, with `note` for a capture and `work` for a commit. */
async function play(p, steps) {
  for (const step of steps.split('; ')) {
    if (step === 'note') await capture(p.work);
    else if (step === 'work') p.work.commit('More work');
    else p.work.git(step);
  }
}

describe("another branch's note", () => {
  const BACK = `switch ${BRANCH}`;
  test.for([
    ['has no commit yet', `switch -c side main; note; ${BACK}`],
    ['was cut from this one', `switch -c side; note; ${BACK}`],
    ['is not merged', `switch -c side; note; work; ${BACK}`],
    ['was discarded', `switch -c side; note; work; note; ${BACK}; branch -D side`],
    ['was reset', `switch -c side; note; work; reset --hard HEAD~; ${BACK}`],
    ['went on after its merge', `switch -c side; work; ${BACK}; merge side; switch side; note; work; ${BACK}`],
    [
      'was discarded after an earlier merge',
      `switch -c side; work; ${BACK}; merge side; switch side; work; note; ${BACK}; branch -D side`,
    ],
    ['was a detached HEAD elsewhere', `switch --detach main; work; note; ${BACK}`],
  ])('stays out where that branch %s', async ([, steps], { p }) => {
    await play(p, steps);
    p.work.push();
    expect(await handOff(p.work)).not.toContain(NOTE);
  });

  test.for([
    ['was merged', `switch -c side; note; work; ${BACK}; merge side`],
    ['was merged and deleted', `switch -c side; note; work; ${BACK}; merge side; branch -d side`],
    [
      'was rebased, merged and deleted',
      `switch -c side main; work; note; rebase ${BRANCH}; ${BACK}; merge --no-ff side; branch -d side`,
    ],
    ['is the one that this is stacked on', 'note; switch -c next; work'],
    ['is this one, renamed', 'note; branch -m next'],
    ['is the default one that this was cut from', 'switch main; note; switch -c next; work'],
    ['was the detached HEAD that this was made of', 'switch --detach main; note; switch -c next; work'],
  ])('goes in where that branch %s', async ([, steps], { p }) => {
    await play(p, steps);
    p.work.push(p.work.git('branch --show-current'));
    expect(await handOff(p.work)).toContain(NOTE);
  });

  test('stays out of a later branch of the same name', async ({ p }) => {
    await play(p, 'switch -c side main; work; note; switch main; branch -D side');
    p.clock = Math.floor(Date.now() / 1000) + 60;
    await play(p, 'switch -c side; work');
    p.work.push('side');
    expect(await handOff(p.work)).not.toContain(NOTE);
  });

  test('does not come along in a handoff that was never committed', async ({ p }) => {
    await play(p, 'switch -c side main; note');
    await capture(p.work, 'Drop the cache', '--type', 'decision');
    expect(await handOff(p.work, '--unpushed')).toMatch(/Drop the cache[\s\S]*Prices are cached/);
    p.work.git(BACK);
    expect(await handOff(p.work)).not.toMatch(/cache/);
  });

  test("is not made of a subagent's result in another worktree", async ({ p }) => {
    const other = new Repository(p, join(p.directory, 'gifts'), p.remote);
    p.work.git(['worktree', 'add', '-qb', 'gifts', other.directory]);
    const gifts = other.commit('Add gifts');
    other.push('gifts');
    const hook = (name, fields) =>
      other.cli(['hook', name], { input: JSON.stringify({ session_id: 's', cwd: other.directory, ...fields }) });
    await hook('start', { hook_event_name: 'SessionStart' });
    await hook('stop', { hook_event_name: 'SubagentStop', last_assistant_message: `Pushed the wrapping as ${gifts}.` });
    expect([await handOff(p.work), await handOff(other)].map((text) => text.includes('wrapping'))).toEqual([
      false,
      true,
    ]);
  });
});

describe('an item', () => {
  test.for(['goal', 'progress', 'decision', 'belief', 'blocker', 'next', 'warning'])(
    'passed as --%s stays in its place, once, though a note has the same words',
    async (kind, { p }) => {
      await capture(p.work, NOTE, '--type', 'decision');
      const [place] = /## .*\n- Prices are cached/.exec(await handOff(p.work, `--${kind}`, NOTE));
      for (let n = 0; n < 11; n++) await capture(p.work, `Choice ${n}`, '--type', 'decision');
      expect((await handOff(p.work)).match(/(?:## .*\n)?- Prices are cached/g)).toEqual([place]);
    },
  );

  test('is kept though it begins like a line that handoff writes', async ({ p }) => {
    await handOff(p.work, '--progress', 'Not pushed: the migration', '--next', 'Finish the work on this branch');
    expect(await handOff(p.work)).toMatch(/- Not pushed: the migration[\s\S]*Next Steps\n- Finish the work/);
  });

  test('does not gather copies of the notes beside it in a tight budget', async ({ p }) => {
    for (const text of ['Use cents', 'Use UTC']) await capture(p.work, text, '--type', 'decision');
    const first = await handOff(p.work, ...Array.from({ length: 45 }, (_, n) => `--decision=Rule ${n}`));
    expect([first.match(/Use cents/g), await handOff(p.work)]).toEqual([['Use cents'], first]);
  });

  test.for([
    ['CR line ends', (text) => text.replaceAll('\n', '\r')],
    ['non-breaking spaces', (text) => text.replaceAll(' ', '\u00a0')],
    ['decomposed accents', (text) => text.normalize('NFD')],
    ['colour codes', (text) => text.replace('Open', '\u001b[1mOpen\u001b[0m')],
  ])('is carried from a file that was saved with %s', async ([, save], { p }) => {
    const first = await handOff(p.work, '--next', 'Open the café', '--blocker', 'No staging\nsince Monday');
    p.work.write({ 'HANDOFF.md': save(first) });
    const lineEnd = save('\n');
    expect(await handOff(p.work)).toBe(first.replaceAll('\n', lineEnd));
  });

  test('keeps a non-breaking space that it was passed with, and its lines where CR ends them', async ({ p }) => {
    await handOff(p.work, '--next', 'Allow 10\u00a0MB', '--blocker', 'No staging\rsince Monday');
    expect(await handOff(p.work)).toMatch(/> No staging\n {2}> since Monday\n[\s\S]*Next Steps\n- Allow 10\u00a0MB\n/);
  });
});

test('what a killed handoff leaves is not listed as work, and the next one removes it', async ({ p }) => {
  p.outside.write({ 'die.cjs': "require('node:fs').renameSync = () => process.kill(process.pid, 'SIGKILL');" });
  await runNode(['--require', join(p.directory, 'die.cjs'), CLI, 'handoff'], { cwd: p.work.directory, env: p.env });
  const files = () => readdirSync(p.work.directory).filter((name) => name.startsWith('HANDOFF'));
  expect(files()).toEqual([expect.stringContaining('.tmp-')]);
  expect(await handOff(p.work)).toContain('## In Progress\n- None');
  expect(files()).toEqual(['HANDOFF.md']);
});

test('a handoff with a NUL byte is left untouched, and the cause is named', async ({ p }) => {
  p.work.write({ 'HANDOFF.md': 'Mine\0\n' });
  expect(await p.work.cli(['handoff'])).toMatchObject({ code: 2, stderr: expect.stringContaining('NUL bytes') });
  expect(p.work.read('HANDOFF.md')).toBe('Mine\0\n');
});
