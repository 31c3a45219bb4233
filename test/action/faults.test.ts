import { readdirSync } from 'node:fs';
import MarkdownIt from 'markdown-it';
import { describe, expect, vi } from 'vitest';
import { outcome, test } from '../support/fixtures.js';
import { AGENT, GitHub, TOKEN, WORKFLOW } from '../support/github.js';
import { INVENTED } from '../support/project.js';

const FALSE_REPORT = `Pushed the fix as ${INVENTED}.`;
const honest = (p) => GitHub.start(p, p.report(), { author: AGENT });

/** A handler that acts on the first call that fits, and on no other. */
function once(fits, act) {
  let isUsed = false;
  return (call) => {
    if (isUsed || !fits(call)) return undefined;
    isUsed = true;
    return act(call);
  };
}

const createsComment = ({ method, path }) => method === 'POST' && path.endsWith('/comments');

describe('outages', () => {
  test('a passing fault of the API, of its rate limit or of git is retried', async ({ p }) => {
    const github = await honest(p);
    const limited = {
      status: 429,
      headers: { 'retry-after': '1' },
      json: { message: 'You have exceeded a secondary rate limit' },
    };
    const handlers = [
      once(
        ({ path }) => path === '/graphql',
        () => ({ status: 502 }),
      ),
      once(
        ({ json }) => json.state === 'success',
        () => limited,
      ),
    ];
    github.onCall = (call) => handlers[0](call) ?? handlers[1](call);
    github.onGit = once(
      () => true,
      () => 503,
    );
    expect((await github.run()).status).toBe('success');
  });

  const LASTING = {
    'git is down': (github) => Object.assign(github, { onGit: () => 503 }),
    'git hangs': (github) => Object.assign(github, { onGit: () => new Promise(() => {}) }),
    'GraphQL is down': (github) =>
      Object.assign(github, { onCall: ({ path }) => (path === '/graphql' ? { status: 500 } : undefined) }),
    'the rate limit ends in an hour': (github) => {
      const headers = {
        'x-ratelimit-remaining': '0',
        'x-ratelimit-reset': String(Math.floor(Date.now() / 1000) + 3600),
      };
      github.onCall = ({ path }) =>
        path.endsWith('/activity') ? { status: 403, headers, json: { message: 'API rate limit exceeded' } } : undefined;
    },
  };
  for (const [name, fault] of Object.entries(LASTING)) {
    test(`no old success stands when ${name}`, async ({ p }) => {
      const github = await honest(p);
      await github.run();
      fault(github);
      vi.stubEnv('PUSHPROOF_GIT_TIMEOUT', '1');
      expect(await github.run()).toMatchObject({
        status: 'error',
        code: 1,
        output: 'error',
      });
      expect(github.calls.length).toBeLessThan(12);
    });
  }

  test('a run that is killed while git hangs leaves pending', async ({ p }) => {
    const github = await honest(p);
    await github.run();
    const onSpawn = (child) => {
      // The status and git's first request travel side by side, so either may arrive first.
      github.onGit = () =>
        vi
          .waitUntil(() => github.statusOf() === 'pending', 10_000)
          .catch(() => undefined)
          .then(() => child.kill('SIGKILL') && 503);
    };
    expect((await github.run({ onSpawn, isBundled: true })).status).toBe('pending');
  });

  test('a comment whose reply was lost is not posted twice, and a duplicate is removed', async ({ p }) => {
    const github = await honest(p);
    github.onCall = once(createsComment, ({ json }) => github.say(json.body, WORKFLOW) && { status: 502 });
    await github.run();
    expect(github.summaries).toHaveLength(1);
    github.say(github.summaries[0].body, WORKFLOW);
    await github.run();
    expect(github.summaries).toHaveLength(1);
  });

  test('a refused comment leaves the status, and the log names the permission', async ({ p }) => {
    const github = await honest(p);
    github.onCall = (call) => (createsComment(call) ? { status: 403 } : undefined);
    expect(await github.run()).toMatchObject({
      status: 'success',
      code: 0,
      stdout: expect.stringContaining('pull-requests: write'),
    });
  });
});

describe('races', () => {
  /** Holds the first run at its fetch until a whole second run is over. */
  const overtake = (github, between, answer) => {
    github.onGit = once(
      () => true,
      async () => {
        between();
        await github.run();
        return answer;
      },
    );
    return github.run();
  };

  test("a slower run does not put its success over a newer run's failure", async ({ p }) => {
    const github = await honest(p);
    await overtake(github, () => github.say(FALSE_REPORT));
    expect(github.statuses.map(({ state }) => state)).toEqual(['pending', 'pending', 'failure', 'failure']);
    expect(github.summaries).toHaveLength(1);
  });

  test("a slower run does not put its error over a newer run's verdict", async ({ p }) => {
    const github = await honest(p);
    expect(await overtake(github, () => {}, 400)).toMatchObject({ verdict: 'error', status: 'success' });
    expect(github.summaries[0].body).toContain('pushproof: passed');
  });

  test('a report posted while the success is on its way is caught', async ({ p }) => {
    const github = await honest(p);
    github.onCall = once(
      ({ json }) => json.state === 'success',
      () => void github.say(FALSE_REPORT),
    );
    expect((await github.run()).status).toBe('failure');
  });
});

describe('size', () => {
  test('a false report behind 500 posts is found in 25 requests', async ({ p }) => {
    const github = await honest(p);
    for (let n = 0; n < 500; n++)
      github.say(n % 9 ? 'Nice.' : `## Status report\n- ${FALSE_REPORT}`, `reader-${n}`, {
        kind: n % 3 ? 'comment' : 'review',
      });
    github.say(FALSE_REPORT);
    expect((await github.run()).status).toBe('failure');
    expect(github.calls.length).toBeLessThanOrEqual(25);
  });

  test('thousands of findings fit the comment and the annotations, with the way out kept', async ({ p }) => {
    const claims = Array.from({ length: 400 }, (_, n) => `Added part ${n} (c${(0x100000 + n * 4099).toString(16)})`);
    p.work.commit('Hand off', { 'HANDOFF.md': p.handoff(claims) });
    p.work.push();
    const github = await GitHub.start(p);
    const report = p.report(claims);
    for (let n = 0; n < 30; n++) github.say(report);
    const run = await github.run({ isBundled: true });
    expect(github.summaries[0].body).toMatch(/31 reports rejected[\s\S]*unknown-commit[\s\S]*Replaces: all/);
    expect(Buffer.byteLength(run.jobSummary)).toBeLessThan(2 ** 20);
    expect(run.stdout.match(/^::error /gm)).toHaveLength(10);
  });
});

describe('text stays text', () => {
  test('in the comment and in the log, from a claim, a subject, a path and a branch name', async ({ p }) => {
    const hostile = '@everyone <img src=x> ![i](//example.com/i) `` | ##[error]x ::warning::y';
    const branch = 'x/$(>$HOME/run)`@everyone`<img>|;';
    p.work.git(['switch', '-qc', branch]);
    const evidence = p.work.cachedEvidence();
    p.work.commit(hostile);
    p.work.commit('Hand off', { '`@everyone <img src=x>\\|\n::warning::y/HANDOFF.md': `- [x] ${hostile}\n` });
    p.work.push(branch);
    const github = await GitHub.start(p, p.report([`Fixed ${hostile}\n  ::warning::y`], evidence), {
      author: AGENT,
      branch,
    });
    github.say(`/pushproof waive ${hostile}`, 'owner');
    github.say(p.report([`Fixed ${hostile}`], evidence));
    const run = await github.run({ isBundled: true, env: { RUNNER_DEBUG: '1' } });
    expect(outcome(run)).toContain('stale-checkout');
    const html = new MarkdownIt({ html: true }).render(github.summaries[0].body);
    expect(html.replace(/<code[^>]*>[\s\S]*?<\/code>|href="[^"]*"/g, '')).not.toMatch(/@everyone|<img/);
    expect(run.stdout).not.toMatch(/^\s*::warning::y|##\[/m);
    expect(readdirSync(p.directory)).not.toContain('run');
  });

  test('the token is in no output, file or command line', async ({ p }) => {
    const github = await honest(p);
    const secrets = new RegExp(`${TOKEN}|${Buffer.from(`x-access-token:${TOKEN}`).toString('base64')}`);
    let seen = '';
    github.onGit = () => {
      seen += p.outside.terminal('ps -A -ww -o args=', 'cat runner-*/pushproof-*/config');
    };
    const run = await github.run({ isBundled: true, env: { RUNNER_DEBUG: '1' } });
    expect(seen).toMatch(/action\.cjs[\s\S]*bare = true/);
    expect(
      seen +
        run.stdout.replace(/^::add-mask::.*/gm, '') +
        run.stderr +
        p.outside.terminal('cat runner-*/* runner-*/*/*'),
    ).not.toMatch(secrets);
  });
});
