// A stand-in for GitHub on loopback: its state, and the way a runner starts the Action against it.
import { mkdtempSync, readFileSync } from 'node:fs';
import { createServer } from 'node:http';
import { join } from 'node:path';
import { buffer } from 'node:stream/consumers';
import { answerApp, TOKEN } from './github-app.js';
import { answerGit } from './github-git.js';
import { answerQuery } from './github-graphql.js';
import { answerRest } from './github-rest.js';
import { BRANCH } from './project.js';
import { runBundle } from './runner-bundle.js';

export { TOKEN };
export const AGENT = 'devin-ai-integration[bot]';
export const WORKFLOW = 'github-actions[bot]';

export class GitHub {
  pulls = [];
  posts = [];
  statuses = [];
  checks = [];
  checkRuns = [];
  /** Each has a `number` and a `body`, and may have another `slug`. */
  issues = [];
  calls = [];
  writers = ['owner', 'co-owner'];
  ids = 100;
  /** May answer in the API's place with `{ status, headers, json }`, or hold a request by returning a promise. */
  onCall = () => undefined;
  onGit = () => undefined;
  /** May spoil any request, to the API or to git: `error`, `reset` or `cut`. */
  faultOf = () => undefined;

  static async start(project, body = 'Keeps the cart.', options = {}) {
    const github = Object.assign(new GitHub(), { project });
    github.pull = github.open(body, options);
    const server = createServer((request, response) => github.handle(request, response));
    await new Promise((resolve) => server.listen(0, '127.0.0.1', resolve));
    github.url = `http://127.0.0.1:${server.address().port}`;
    project.cleanups.push(() => server.close().closeAllConnections());
    return github;
  }

  open(body, options = {}) {
    const defaults = { author: 'owner', branch: BRANCH, remote: this.project.remote, state: 'OPEN' };
    const pull = {
      ...defaults,
      ...options,
      kind: 'description',
      id: ++this.ids,
      number: this.pulls.length + 1,
      body,
      at: this.project.wait(),
    };
    this.pulls.push(pull);
    this.refresh();
    return pull;
  }

  /** An open pull request follows its branch; a merged one keeps its last head. */
  refresh() {
    const { remote } = this.project;
    for (const pull of this.pulls.filter(({ state }) => state === 'OPEN')) {
      const head = pull.remote.sha(`refs/heads/${pull.branch}`);
      if (head === pull.head) continue;
      remote.git(['fetch', '-q', pull.remote.directory, `+${head}:refs/pull/${pull.number}/head`]);
      Object.assign(pull, { head, baseAtLastPush: remote.sha('main') });
    }
  }

  say(body, author = AGENT, { kind = 'comment', pull = this.pull, minutes, replyTo } = {}) {
    const post = { kind, id: ++this.ids, pull, body, author, replyTo, at: this.project.wait(minutes) };
    const anchor = { comment: 'issuecomment-', review: 'pullrequestreview-', 'review-comment': 'discussion_r' }[kind];
    post.url = `${this.url}/shop/web/pull/${pull.number}#${anchor}${post.id}`;
    this.posts.push(post);
    return post;
  }

  edit(post, body, editor) {
    post.revisions = [
      ...(post.revisions ?? [{ at: post.at, body: post.body }]),
      { at: this.project.wait(), body, editor },
    ];
    post.body = body;
  }

  delete(post) {
    this.posts = this.posts.filter((each) => each !== post);
  }

  get summaries() {
    return this.posts.filter(({ author, pull }) => author === WORKFLOW && pull === this.pull);
  }

  statusOf(sha = this.pull.head) {
    return this.statuses.findLast((status) => status.sha === sha)?.state;
  }

  get environment() {
    return {
      GITHUB_SERVER_URL: this.url,
      GITHUB_API_URL: `${this.url}/api/v3`,
      GITHUB_GRAPHQL_URL: `${this.url}/api/graphql`,
    };
  }

  /** Runs the Action with no checkout: in this process, or as the runner does if `isBundled`. */
  async run({
    event = 'pull_request',
    payload = { pull_request: { number: this.pull.number } },
    inputs,
    isBundled,
    ...rest
  } = {}) {
    this.refresh();
    this.project.wait();
    this.calls = [];
    const job = {
      ...rest,
      event,
      payload,
      inputs: { 'github-token': TOKEN, ...inputs },
      id: ++this.ids,
      temp: mkdtempSync(join(this.project.directory, 'runner-')),
    };
    // The benchmarks run without a TypeScript loader, and only use the bundle.
    const start = isBundled ? runBundle : (await import('./runner-in-process.js')).runInProcess;
    const { outputs, ...run } = await start(this, job);
    const result = outputs['result-file'] && JSON.parse(readFileSync(outputs['result-file'], 'utf8'));
    return { ...run, ...result, output: outputs.verdict, status: this.statusOf(), temp: job.temp };
  }

  async handle(request, response) {
    const fault = this.faultOf(request);
    if (fault === 'reset') return request.socket.destroy();
    if (fault === 'error') return response.writeHead(502).end();
    if (fault === 'cut')
      response.end = (body = '') =>
        response.write(Buffer.from(body).subarray(0, body.length >> 1), () => request.socket.destroy());
    const url = new URL(request.url, this.url);
    const body = await buffer(request);
    if (!url.pathname.startsWith('/api/')) {
      const expected = `basic ${Buffer.from(`x-access-token:${TOKEN}`).toString('base64')}`;
      const status = request.headers.authorization === expected ? await this.onGit(body) : 401;
      if (status) return response.writeHead(status).end();
      const { type, bytes } = await answerGit(this.project, request, url, body);
      return response.writeHead(200, { 'content-type': type }).end(bytes);
    }
    const call = {
      method: request.method,
      path: decodeURIComponent(url.pathname).replace(/^\/api(?:\/v3)?/, ''),
      url,
      json: body.length ? JSON.parse(body) : {},
    };
    this.calls.push(call);
    const isKnown = request.headers.authorization === `token ${TOKEN}`;
    const answer =
      answerApp(call, request.headers.authorization) ??
      (isKnown ? await this.onCall(call) : { status: 401, json: { message: 'Bad credentials' } });
    const {
      status = 200,
      headers,
      json = {},
    } = answer ?? (call.path === '/graphql' ? await answerQuery(this, call.json) : answerRest(this, call));
    response.writeHead(status, { 'content-type': 'application/json', ...headers }).end(JSON.stringify(json));
  }
}
