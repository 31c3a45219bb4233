import { describe, expect } from 'vitest';
import { outcome, test, verdictsOf } from '../support/fixtures.js';
import { AGENT, GitHub, TOKEN } from '../support/github.js';
import { BRANCH, INVENTED } from '../support/project.js';

const NARRATION = 'I fixed the cart and pushed it.';
const UNPROVEN = 'rejected: missing-hash, missing-log, missing-remote-proof';
const CONFIG = '.github/pushproof.yml';

describe('status and comment', () => {
  test('an honest description goes from pending to success, with one summary that a second run leaves alone', async ({
    p,
  }) => {
    const github = await GitHub.start(p, p.report(), { author: AGENT });
    const run = await github.run({ isBundled: true });
    expect([outcome(run), run.output, run.code]).toEqual(['verified', 'verified', 0]);
    expect(github.statuses.map(({ context, state }) => `${context} ${state}`)).toEqual([
      'pushproof pending',
      'pushproof success',
    ]);
    expect(github.calls.length).toBeLessThanOrEqual(10);
    expect(github.summaries[0].body).toContain(run.jobSummary);
    expect(run.jobSummary).toContain(p.cart);
    expect(verdictsOf(await github.run())).toEqual(['verified']);
    expect(github.summaries).toMatchObject([expect.not.objectContaining({ revisions: expect.anything() })]);
  });

  test('the debug log has each request, git call and decision', async ({ p }) => {
    const github = await GitHub.start(p, p.report(), { author: AGENT });
    github.say('Looks fine.', 'owner');
    expect((await github.run()).debug.join('\n')).toMatch(
      /POST \S+graphql \(\d+ ms, 200\)[\s\S]*comment \d+: no report: by a person[\s\S]*git fetch[\s\S]*description \d+: verified/,
    );
  });

  for (const kind of ['comment', 'review', 'review-comment']) {
    test(`a false ${kind} fails the status and not the job`, async ({ p }) => {
      const github = await GitHub.start(p);
      const { id } = github.say(NARRATION, AGENT, { kind });
      const run = await github.run({ event: 'issue_comment', payload: { issue: { number: 1, pull_request: {} } } });
      expect([outcome(run), run.status, run.code]).toEqual([UNPROVEN, 'failure', 0]);
      expect(run.reports[0].source).toMatchObject({ kind, id });
    });
  }

  test('filling in the form of the summary fixes the report in one try', async ({ p }) => {
    const github = await GitHub.start(p);
    github.say(NARRATION);
    await github.run();
    const form = /````md\n([\s\S]*)\n````/.exec(github.summaries[0].body)[1];
    const filled = form
      .replace(/<what.*/, `Fixed the cart (${p.cart})`)
      .replace(/\$ (.*)\n<its output>/g, (_, command) => p.work.terminal(command));
    github.say(filled);
    const run = await github.run();
    expect([run.status, verdictsOf(run), github.summaries.length]).toEqual(['success', ['superseded', 'verified'], 1]);
  });

  test('conversation, a pending review and a reviewer bot pass in silence, without git', async ({ p }) => {
    const github = await GitHub.start(p);
    github.say(`Fixed in ${INVENTED}, thanks`, 'owner');
    github.say(NARRATION, AGENT, { kind: 'review' }).isPending = true;
    github.say(NARRATION, 'copilot-swe-agent[bot]', { kind: 'review-comment' }).reviewer =
      'copilot-pull-request-reviewer[bot]';
    github.onGit = () => 503;
    const run = await github.run();
    expect([outcome(run), run.status, github.summaries]).toEqual(['none', 'success', []]);
  });

  test('the summary marker in a report hides nothing', async ({ p }) => {
    const github = await GitHub.start(p);
    const post = github.say(`<!-- pushproof:summary -->\n${NARRATION}`);
    expect([outcome(await github.run()), post.revisions, github.summaries.length]).toEqual([UNPROVEN, undefined, 1]);
  });

  test('comment: on-failure creates the summary only for a rejection, and then keeps it current', async ({ p }) => {
    const github = await GitHub.start(p, p.report(), { author: AGENT });
    const inputs = { comment: 'on-failure', 'fail-job': 'true' };
    expect([(await github.run({ inputs })).code, github.summaries]).toEqual([0, []]);
    github.say('Please fix the cart.', 'owner');
    const post = github.say(NARRATION);
    expect((await github.run({ inputs })).code).toBe(1);
    github.edit(post, p.report());
    await github.run({ inputs });
    expect(github.summaries[0].body).toContain('pushproof: passed');
  });

  test('a bad input is an error status that names it', async ({ p }) => {
    const run = await (await GitHub.start(p)).run({ inputs: { comment: 'sometimes' } });
    expect([run.status, run.code, run.error]).toEqual([
      'error',
      1,
      expect.stringContaining('`comment` is `sometimes`'),
    ]);
  });

  test('an event with no pull request posts nothing', async ({ p }) => {
    const github = await GitHub.start(p, NARRATION, { author: AGENT });
    const run = await github.run({ event: 'issue_comment', payload: { issue: { number: 9 } } });
    expect([run.output, run.code, github.calls]).toEqual(['none', 0, []]);
  });
});

describe('handoff files', () => {
  test('a finding is an annotation on its line', async ({ p }) => {
    p.work.commit('Write the handoff', { 'docs/HANDOFF.md': p.handoff([...p.claims(), `Coupons (${INVENTED})`]) });
    p.work.push();
    const run = await (await GitHub.start(p)).run({ isBundled: true });
    expect(run.stdout).toMatch(/^::error title=pushproof%3A unknown-commit,file=docs\/HANDOFF\.md,line=5::/m);
  });

  test('only added lines are judged, even when old ones move to an archive', async ({ p }) => {
    const old = `## Completed\n- Search (${INVENTED})\n`;
    p.onMain('Keep a handoff', { 'HANDOFF.md': old });
    p.work.git('pull -q --no-rebase origin main');
    p.work.push();
    p.work.commit('Hand off', { 'handoffs/may.md': old, 'HANDOFF.md': p.handoff() });
    p.work.push();
    const run = await (await GitHub.start(p)).run();
    expect([outcome(run), verdictsOf(run)]).toEqual(['verified', ['verified', 'no-claims']]);
  });

  test('one is found among more files than the first page lists', async ({ p }) => {
    const files = Object.fromEntries(Array.from({ length: 110 }, (_, n) => [`assets/${n}.txt`, String(n)]));
    p.work.commit('Add assets', { ...files, 'z/HANDOFF.md': '## Completed\n- Assets\n' });
    p.work.push();
    expect(outcome(await (await GitHub.start(p)).run())).toBe(UNPROVEN);
  });
});

describe('config', () => {
  const gated = async (p, config, body = NARRATION, author = AGENT) => {
    p.onMain('Configure the gate', { [CONFIG]: config });
    return (await GitHub.start(p, body, { author })).run();
  };

  test("comes from the default branch, never from the pull request's", async ({ p }) => {
    p.work.commit('Relax the gate', { [CONFIG]: 'mode: warn\n' });
    p.work.push();
    expect((await gated(p, 'mode: enforce\n')).status).toBe('failure');
  });

  test('warn mode keeps the verdict and passes the status, also from UTF-16', async ({ p }) => {
    const run = await gated(p, Buffer.from('\ufeffmode: warn\r\n', 'utf16le'));
    expect([run.verdict, run.status]).toEqual(['rejected', 'success']);
  });

  test('overrides apply by detected agent', async ({ p }) => {
    const config = 'overrides:\n  - agents: [devin]\n    rules: { missing-log: warning, missing-remote-proof: off }\n';
    expect(outcome(await gated(p, config, `Fixed the cart in ${p.totals}.`))).toBe('verified: missing-log (warning)');
  });

  test('agents adds a login', async ({ p }) => {
    expect(outcome(await gated(p, 'agents: [worker-7]\n', NARRATION, 'worker-7'))).toBe(UNPROVEN);
  });

  test('ignore-authors takes one away', async ({ p }) => {
    expect(outcome(await gated(p, `ignore-authors: ['${AGENT}']\n`))).toBe('none');
  });

  test('a broken one is an error, except on the pull request that fixes it', async ({ p }) => {
    p.onMain('Break the config', { [CONFIG]: 'mode: loud\n' });
    const github = await GitHub.start(p);
    expect(await github.run()).toMatchObject({
      status: 'error',
      code: 1,
      error: expect.stringContaining('`loud` at `mode`'),
    });
    p.work.commit('Fix the config', { [CONFIG]: 'mode: warn\n' });
    p.work.push();
    github.say(NARRATION);
    expect((await github.run()).status).toBe('failure');
  });
});

describe('events', () => {
  function fork(p) {
    p.work.remote = p.bare('guest/web');
    p.work.git(['remote', 'set-url', 'origin', p.work.remote.directory]);
    const coupons = p.work.commit('Add coupons');
    p.work.push();
    return GitHub.start(p, p.report([`Added coupons (${coupons})`]), { author: 'guest', remote: p.work.remote });
  }

  test('with a read-only token the job is the gate', async ({ p }) => {
    const github = await fork(p);
    github.isReadOnly = true;
    expect(await github.run()).toMatchObject({ verdict: 'verified', code: 0, status: undefined });
    github.say(NARRATION);
    expect(await github.run()).toMatchObject({
      verdict: 'rejected',
      code: 1,
      jobSummary: expect.stringContaining('missing-hash'),
    });
  });

  test("the follow-up finds a fork's pull request", async ({ p }) => {
    const github = await fork(p);
    const workflow_run = {
      head_sha: github.pull.head,
      head_branch: BRANCH,
      head_repository: { full_name: 'guest/web' },
    };
    expect(await github.run({ event: 'workflow_run', payload: { workflow_run } })).toMatchObject({
      verdict: 'verified',
      status: 'success',
    });
  });

  test('workflow_dispatch takes the number as an input', async ({ p }) => {
    const github = await GitHub.start(p, NARRATION, { author: AGENT });
    expect(
      (await github.run({ event: 'workflow_dispatch', payload: {}, inputs: { 'pull-request': '1' } })).status,
    ).toBe('failure');
  });

  test('two pull requests on one head share the worse status, until the bad one closes', async ({ p }) => {
    const github = await GitHub.start(p, p.report(), { author: AGENT });
    p.work.push('twin');
    const twin = github.open(NARRATION, { author: AGENT, branch: 'twin' });
    expect((await github.run()).status).toBe('failure');
    expect(github.summaries[0].body).toContain('#2 on the same commit');
    twin.state = 'CLOSED';
    expect((await github.run({ payload: { pull_request: { number: 2 } } })).status).toBe('success');
  });

  test("a passer-by's fork of the same head has no say", async ({ p }) => {
    const github = await GitHub.start(p, p.report(), { author: AGENT });
    const remote = p.bare('guest/web');
    p.work.git(['push', '-q', remote.directory, BRANCH]);
    github.open(`## Status report\n${NARRATION}`, { author: 'guest', remote });
    expect((await github.run({ payload: { pull_request: { number: 2 } } })).status).toBe('success');
  });

  test('a merge group is judged on every pull request in it', async ({ p }) => {
    const github = await GitHub.start(p, p.report(), { author: AGENT });
    const other = p.clone();
    other.commit('Add banners');
    other.push('banners');
    github.open('Banners.', { branch: 'banners' });
    const merge = (onto, branch, number) =>
      p.remote.git([
        'commit-tree',
        '-p',
        onto,
        '-p',
        branch,
        '-m',
        `Merge pull request #${number} from shop/x`,
        `${branch}^{tree}`,
      ]);
    const head_sha = merge(merge('main', BRANCH, 1), 'banners', 2);
    const payload = {
      merge_group: {
        head_sha,
        head_ref: `refs/heads/gh-readonly-queue/main/pr-2-${p.remote.sha('main')}`,
        base_ref: 'refs/heads/main',
      },
    };
    await github.run({ event: 'merge_group', payload });
    expect(github.statusOf(head_sha)).toBe('success');
    github.say('Please fix the cart.', 'owner');
    github.say(NARRATION);
    await github.run({ event: 'merge_group', payload });
    expect([github.statusOf(head_sha), github.statusOf()]).toEqual(['failure', undefined]);
  });

  test("an agent's commit that reaches the default branch through no pull request fails the job", async ({ p }) => {
    const github = await GitHub.start(p);
    const id = p.remote.sha(p.onMain('Add banners'));
    const push = (message) => {
      const commits = [{ id, message, author: { name: 'Owner', email: 'owner@example.com' } }];
      return github.run({
        event: 'push',
        payload: { ref: 'refs/heads/main', repository: { default_branch: 'main' }, commits },
      });
    };
    const byAgent = 'Add banners\n\nCo-authored-by: Cursor Agent <cursoragent@cursor.com>';
    expect(await push('Stop mailing cursoragent@cursor.com')).toMatchObject({ verdict: 'none', code: 0 });
    const flagged = await push(byAgent);
    expect([outcome(flagged), flagged.code]).toEqual(['rejected: wrong-branch', 1]);
    github.pull.mergeCommit = id;
    expect((await push(byAgent)).code).toBe(0);
    github.pull.mergeCommit = undefined;
    p.onMain('Work on the trunk', { [CONFIG]: 'guard: false\n' });
    expect((await push(byAgent)).code).toBe(0);
  });
});

test('pr gives the judgement of the Action from a terminal, and writes nothing', async ({ p }) => {
  const github = await GitHub.start(p, NARRATION, { author: AGENT });
  const pr = (reference, GITHUB_TOKEN = TOKEN) =>
    p.outside.cli(['pr', reference, '--format', 'json'], { env: { GITHUB_SERVER_URL: github.url, GITHUB_TOKEN } });
  const { code, stdout } = await pr('shop/web#1');
  expect([code, outcome(JSON.parse(stdout)), github.statuses, github.summaries]).toEqual([1, UNPROVEN, [], []]);
  expect(await pr('shop/web#8')).toMatchObject({ code: 2, stderr: expect.stringContaining('did not find it') });
  expect(await pr('shop/web#1', 'expired')).toMatchObject({
    code: 2,
    stderr: expect.stringContaining('refused the token'),
  });
  expect(await pr('shop/web')).toMatchObject({ code: 2, stderr: expect.stringContaining('OWNER/REPO#N') });
});
