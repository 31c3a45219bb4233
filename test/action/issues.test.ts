import { expect } from 'vitest';
import { test } from '../support/fixtures.js';
import { AGENT, GitHub } from '../support/github.js';

const CRITERIA = '## Acceptance criteria\n- [ ] Add `SecretPlan`\n';

test.for([
  ['comes with the query', { number: 5 }, {}, ['missing'], 0],
  ['is asked for where the pull request is stacked', { number: 5 }, { isStacked: true }, ['missing'], 1],
  ['is left out where the token may not read issues', { number: 5 }, { hidesIssues: true }, undefined, 1],
  ['is left out where it is in another repository', { number: 5, slug: 'shop/private' }, {}, undefined, 1],
  ['is left out where it has moved', { number: 5, movedTo: 'shop/private' }, { isStacked: true }, undefined, 1],
])('a closed issue %s', async ([, issue, { isStacked, hidesIssues }, states, requests], { p }) => {
  const body = `${p.report([`Added the totals (${p.totals})`])}\n\nFixes #5`;
  const github = Object.assign(await GitHub.start(p, body, { author: AGENT, isStacked }), { hidesIssues });
  github.issues.push({ ...issue, body: CRITERIA });
  const result = await github.run();
  expect([result.verdict, result.requests?.map(({ state }) => state)]).toEqual(['verified', states]);
  expect(JSON.stringify(github.posts.map((post) => post.body)).includes('SecretPlan')).toBe(states !== undefined);
  expect(github.calls.filter(({ path }) => path.endsWith('/issues/5'))).toHaveLength(requests);
});
