import { expect, test } from 'vitest';
import * as z from 'zod/mini';
import { Client } from '../../src/forges/api/client.js';
import { sharedReader } from '../../src/forges/api/contents.js';
import { repositoriesOf } from '../../src/forges/api/repositories.js';
import { SILENT } from '../../src/log.js';

/** A client whose requests `answer` takes, and what it waited and warned of. */
function clientOf(answer, apiUrl = 'http://127.0.0.1') {
  const [waits, warnings] = [[], []];
  const fetch = async (url, init) => answer(new URL(url).pathname, init);
  const connection = { kind: 'GitHub', token: 'own', apiUrl, owner: 'ann', repo: 'web', fetch };
  const clock = { now: Date.now, sleep: async (milliseconds) => void waits.push(milliseconds) };
  return { client: new Client(connection, clock, { ...SILENT, warn: (text) => warnings.push(text) }), waits, warnings };
}

test.for([
  ['RATE_LIMIT', 'http://127.0.0.1'],
  ['RATE_LIMITED', 'http://127.0.0.1/api/v3'],
])("GraphQL's %s is waited out at %s", async ([type, apiUrl]) => {
  const headers = { 'x-ratelimit-reset': String(Math.floor(Date.now() / 1000) + 80) };
  const answers = [{ errors: [{ type, message: 'API rate limit already exceeded' }] }, { data: { ok: true } }];
  const { client, waits } = clientOf(() => Response.json(answers.shift(), { headers }), apiUrl);
  expect(await client.query(z.object({ ok: z.boolean() }), '{ ok }')).toEqual({ ok: true });
  expect(Math.max(...waits)).toBeGreaterThan(10_000);
});

test.for([
  ['Ann', 0],
  ['bob', 1],
])(
  "an audit of a person with %s's token has the private repositories that it sees, and %i warnings",
  async ([login, count]) => {
    const repository = (name, owner = 'ann') => ({ name, owner: { login: owner } });
    const answers = {
      '/user': { login },
      '/users/ann/repos': [repository('open')],
      '/user/repos': [repository('open'), repository('private'), repository('other', 'bob')],
    };
    const { client, warnings } = clientOf((path) =>
      Response.json(answers[path] ?? {}, { status: answers[path] ? 200 : 404 }),
    );
    expect([await repositoriesOf(client), warnings.length]).toEqual([['open', 'private'], count]);
  },
);

test("the token for a shared config is used only outside the client's repository", async () => {
  const { client } = clientOf((_, { headers }) => Response.json({ content: btoa(headers.authorization) }));
  const read = async (slug) => String(await sharedReader(client, async () => 'shared')({ slug, path: 'gate.yml' }));
  expect([await read('ann/gate'), await read('Ann/Web')]).toEqual(['token shared', 'token own']);
});
