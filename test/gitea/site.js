// An organisation on the real Gitea, with the project's repository and the people who work on it.
import { randomUUID } from 'node:crypto';
import { inject } from 'vitest';
import { BRANCH } from '../support/project.js';
import { SECRET, until } from '../support/server.js';
import { PASSWORD } from './instance.js';

/** Gitea has no logins for apps, so an agent is a user. */
export const AGENT = 'devin-ai-integration';
const GATE_SCOPES = ['write:repository', 'write:issue', 'read:user', 'read:organization'];

export class Site {
  url = inject('giteaUrl');
  org = `shop-${randomUUID().slice(0, 8)}`;
  /** Each site has its own, so that no server sweeps another test's repository. */
  gate = `gate-${this.org}`;
  slug = `${this.org}/web`;

  /** Pushes `main` with these files on it. The branch is the test's to push. */
  static async create(p, files) {
    const site = Object.assign(new Site(), { project: p });
    for (const username of ['owner', 'passer-by', AGENT, site.gate])
      await site.request('admin1', 'POST', '/admin/users', {
        username,
        email: `${username}@example.com`,
        password: PASSWORD,
        must_change_password: false,
      });
    site.token = (
      await site.api(site.gate, 'POST', `/users/${site.gate}/tokens`, { name: 'gate', scopes: GATE_SCOPES })
    ).sha1;
    await site.api('admin1', 'POST', '/orgs', { username: site.org });
    await site.api('admin1', 'POST', `/orgs/${site.org}/repos`, { name: 'web', private: true, default_branch: 'main' });
    for (const [user, permission] of [
      ['owner', 'write'],
      [AGENT, 'write'],
      ['passer-by', 'read'],
      [site.gate, 'admin'],
    ])
      await site.api('admin1', 'PUT', `collaborators/${user}`, { permission });
    if (files) p.onMain('Configure the gate', files);
    p.remote.git(['push', '-q', site.gitUrl('owner'), 'main']);
    p.work.git(['remote', 'set-url', 'origin', site.gitUrl(AGENT)]);
    await until('the first push', async () => !(await site.api('owner', 'GET', `/repos/${site.slug}`)).empty);
    return site;
  }

  gitUrl(user, slug = this.slug) {
    return `${this.url.replace('//', `//${user}:${PASSWORD}@`)}/${slug}.git`;
  }

  request(user, method, path, body) {
    return fetch(`${this.url}/api/v1${path.startsWith('/') ? path : `/repos/${this.slug}/${path}`}`, {
      method,
      headers: { 'content-type': 'application/json', authorization: `Basic ${btoa(`${user}:${PASSWORD}`)}` },
      body: body && JSON.stringify(body),
    });
  }

  async api(...args) {
    const response = await this.request(...args);
    const text = await response.text();
    if (!response.ok) throw new Error(`${args[1]} ${args[2]}: ${response.status} ${text}`);
    return text && JSON.parse(text);
  }

  /** Pushes HEAD, and waits until Gitea has taken note of it. */
  async push(flags = '', { branch = BRANCH, slug = this.slug, user = AGENT } = {}) {
    const { work } = this.project;
    work.git(['push', '-q', ...flags.split(' ').filter(Boolean), 'origin', `HEAD:refs/heads/${branch}`]);
    await until('the push', async () =>
      JSON.stringify(await this.api(user, 'GET', `/repos/${slug}/activities/feeds`)).includes(`...${work.sha()}`),
    );
    if (this.number && branch === BRANCH)
      await until('the new head', async () => (await this.pull()).head.sha === work.sha());
  }

  async open(body, { author = AGENT, head = BRANCH } = {}) {
    this.number = (await this.api(author, 'POST', 'pulls', { title: 'Cart', base: 'main', head, body })).number;
  }

  pull = () => this.api('owner', 'GET', `pulls/${this.number}`);
  say = (body, user = AGENT) => this.api(user, 'POST', `issues/${this.number}/comments`, { body });
  summaries = async () =>
    (await this.api('owner', 'GET', `issues/${this.number}/comments`)).filter(({ user }) => user.login === this.gate);

  /** The gate's status on the head, once it is in this state and its description fits. */
  reaches(state, pattern = /./) {
    return until(`the status ${state}, ${pattern}`, async () => {
      const { statuses } = await this.api('owner', 'GET', `commits/${(await this.pull()).head.sha}/status`);
      return statuses?.find(
        (each) => each.context === 'pushproof' && each.status === state && pattern.test(each.description),
      );
    });
  }

  /** Sends deliveries to a port, if one is given, and makes the status required. */
  async protect(port) {
    const config = { url: `http://127.0.0.1:${port}/webhook`, content_type: 'json', secret: SECRET };
    if (port)
      await this.api('admin1', 'POST', 'hooks', {
        type: 'gitea',
        active: true,
        config,
        events: ['pull_request', 'status'],
      });
    await this.api('admin1', 'POST', 'branch_protections', {
      rule_name: 'main',
      enable_push: true,
      enable_status_check: true,
      status_check_contexts: ['pushproof'],
    });
  }

  /** Gitea's answer to a maintainer's merge, once it has finished checking for conflicts. */
  merge() {
    return until('an answer to the merge', async () => {
      const response = await this.request('owner', 'POST', `pulls/${this.number}/merge`, { Do: 'merge' });
      const text = await response.text();
      return response.ok ? 'merged' : !text.includes('try again later') && text;
    });
  }

  get environment() {
    return { ...this.project.env, TMPDIR: this.project.directory, GITEA_URL: this.url, GITEA_TOKEN: this.token };
  }
}
