// A forge with one pull request and no server behind it, for testing how the gate weighs a thread.
import { runGate } from '../../src/gate/run.js';
import { SILENT } from '../../src/log.js';
import { BRANCH } from './project.js';

const authorOf = (login) => ({ login, type: login.endsWith('[bot]') ? 'Bot' : 'User' });
const ANCHORS = { comment: 'issuecomment-', review: 'pullrequestreview-', 'review-comment': 'discussion_r' };

export class MemoryForge {
  configPath = '.github/pushproof.yml';
  capabilities = { editHistory: true, pushHistory: true };
  posts = [];
  commits = [];
  writers = ['owner', 'co-owner'];
  ids = 100;

  constructor(memory, body = 'Keeps the cart.', { author = 'owner', config, isDraft = false } = {}) {
    Object.assign(this, { memory, config, isDraft });
    this.description = this.say(body, author, { kind: 'description' });
  }

  say(
    body,
    author = 'devin-ai-integration[bot]',
    { replyTo, path = replyTo?.path, kind = path || replyTo ? 'review-comment' : 'comment', minutes } = {},
  ) {
    const id = ++this.ids;
    const url = `https://example.com/shop/web/pull/1${ANCHORS[kind] ? `#${ANCHORS[kind]}${id}` : ''}`;
    const createdAt = this.memory.wait(minutes);
    const post = {
      source: { kind, id, url },
      url,
      key: String(id),
      author: authorOf(author),
      body,
      createdAt,
      path,
      replyTo: replyTo?.key,
    };
    this.posts.push(Object.assign(post, { isStranger: !this.writers.includes(author) }));
    return post;
  }

  edit(post, body, editor = post.author.login) {
    post.history ??= [{ at: post.createdAt, body: post.body, editor: post.author }];
    Object.assign(post, { body, editedAt: this.memory.wait() });
    post.history.push({ at: post.editedAt, body, editor: authorOf(editor) });
  }

  delete(post) {
    this.posts = this.posts.filter((each) => each !== post);
  }

  /** Runs the gate, and returns its result with the status that it left. */
  async run() {
    this.memory.wait();
    const services = {
      forge: this,
      publisher: this,
      clock: { now: () => this.memory.clock, sleep: async () => {} },
      log: SILENT,
    };
    const { result } = await runGate({ kind: 'pulls', numbers: [1] }, services, () => ({ comment: 'always' }));
    return { ...result, status: this.status };
  }

  async readPull(number, onHead) {
    const { memory, description, isDraft, config, summary } = this;
    await onHead?.(memory.tip());
    return {
      ...{
        number,
        title: this.title ?? 'Cart',
        isOpen: true,
        isDraft,
        config,
        author: description.author,
        createdAt: description.createdAt,
      },
      ...{ branch: BRANCH, head: memory.tip(), base: { name: 'main', sha: memory.tip('main') } },
      ...{ slug: 'shop/web', headSlug: 'shop/web', forcePushes: [], twins: [], commits: this.commits },
      posts: structuredClone(this.posts),
      summaries: summary ? [{ id: 1, body: summary }] : [],
    };
  }

  /** Shared configs, by `slug` or `slug@ref`. */
  shared = {};
  readShared = async ({ slug, ref }) => this.shared[ref ? `${slug}@${ref}` : slug];
  canWrite = async (login) => this.writers.includes(login);
  revisions = async (posts) => new Map(posts.map(({ key, history }) => [key, history]));
  pushes = async (_, branch) => (branch === BRANCH && !this.hasNoActivity ? this.memory.pushes : []);
  checks = async (shas) => new Map(shas.map((sha) => [sha, sha === this.memory.tip() ? this.memory.checks : []]));
  /** Bodies by number. */
  issues = {};
  issue = async (number) =>
    number in this.issues ? { url: `https://example.com/shop/web/issues/${number}`, body: this.issues[number] } : null;
  merges = async () => new Map();
  openRepository = async (tips, former) => ({
    repository: this.memory.repository.open(tips, former),
    close: async () => {},
  });
  fileUrl = (sha, path) => `https://example.com/shop/web/blob/${sha}/${path}`;
  diffUrl = (_, path) => `https://example.com/shop/web/pull/1/files#${path}`;
  readStatus = async () => this.status;
  hasStatus = async (_, { state }) => this.status === state;
  setStatus = async (_, { state }) => Boolean(Object.assign(this, { status: state }));

  async writeSummary(_, body, mayCreate) {
    if (this.summary || mayCreate) this.summary = body;
  }
}
