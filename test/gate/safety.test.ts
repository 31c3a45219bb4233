import { describe, expect } from 'vitest';
import { outcome, test } from '../support/fixtures.js';
import { AGENT } from '../support/github.js';
import { MemoryForge } from '../support/memory-forge.js';
import { INVENTED } from '../support/project.js';

describe("another repository's file", () => {
  test.for([
    'We buy Acme in May.',
    'Acme: bought',
    'mode: Acme',
    'rules: { Acme: off }',
    'rules: { missing-log: Acme }',
    'agents: { Acme: 1 }',
    'overrides: [{ agents: [Acme], mode: warn }]',
    'extends: Acme is bought',
    'plan: "Acme\n\t- [',
    'plan: *Acme',
    'plan: !Acme 1',
  ])('is not quoted: %j', async (text, { m }) => {
    const forge = new MemoryForge(m, m.report(), { config: 'extends: shop/private:plan.txt' });
    const result = await Object.assign(forge, { shared: { 'shop/private': text }, changedPaths: async () => [] }).run();
    expect(result.error).toContain('shop/private:plan.txt');
    expect(JSON.stringify([result, forge.summary])).not.toMatch(/acme/i);
  });

  test.for([
    ['shop/web', ['shop/private']],
    ['stranger/web', []],
  ])(
    'is opened for the repair of a broken config from %s only if that is no fork',
    async ([headSlug, opened], { m }) => {
      const forge = new MemoryForge(m, m.report(), { config: 'mood: warn' });
      const [read, readPull] = [[], forge.readPull.bind(forge)];
      await Object.assign(forge, {
        readPull: async (...args) => ({ ...(await readPull(...args)), headSlug }),
        changedPaths: async () => [forge.configPath],
        readConfig: async () => 'extends: shop/private:plan.txt',
        readShared: async ({ slug }) => void read.push(slug),
      }).run();
      expect(read).toEqual(opened);
    },
  );
});

test('a rejection outlives the deletion of its failed check, but not a new run of it', async ({ m }) => {
  const forge = new MemoryForge(m, `${m.report()}\nCI is green.`, { author: AGENT });
  const under = async (...states) => {
    m.checks = states.map((state) => ({ name: 'unit', state }));
    return (await forge.run()).status;
  };
  expect([await under('failed'), await under(), await under(), await under('passed'), await under()]).toEqual([
    'failure',
    'failure',
    'failure',
    'success',
    'success',
  ]);
});

test.for([
  ['agent/cart', 'rejected'],
  ['agents-page', 'none'],
])("a person's false description on the branch %s is %s", async ([branch, verdict], { m }) => {
  const forge = new MemoryForge(m, `Fixed in ${INVENTED}.`);
  const readPull = forge.readPull.bind(forge);
  forge.readPull = async (...args) => ({ ...(await readPull(...args)), branch });
  expect(outcome(await forge.run())).toMatch(new RegExp(`^${verdict}`));
});
