// A repository with no git behind it, for testing rules.
import { createHash } from 'node:crypto';
import { DEFAULT_CONFIG } from '../../src/config/config.js';
import { Timeline } from '../../src/history/timeline.js';
import { judgeAll } from '../../src/judge/judge.js';
import { verdictOf } from '../../src/judge/result.js';
import { review } from '../../src/judge/review.js';
import { SILENT } from '../../src/log.js';
import { asDescription } from '../../src/report/detection/detect.js';
import { handoffMatcher } from '../../src/report/handoff/paths.js';
import { parseReport } from '../../src/report/parse.js';
import { CommitGraph } from '../../src/repository/graph.js';
import { MAX_FILE_BYTES } from '../../src/repository/repository.js';
import { BRANCH, fenced } from './project.js';

const idOf = (value) => createHash('sha1').update(JSON.stringify(value)).digest('hex');

/** The interface that rules see, over plain maps. */
class MemoryRepository {
  commits = new Map();
  blobs = new Map();
  refs = new Map();

  /** Only what the tips reach has been found. */
  open(tips, formerTips) {
    const lines = (shas) => [...shas].map((sha) => [sha, ...this.commits.get(sha).parents].join(' '));
    const reached = new CommitGraph(lines(this.commits.keys())).sources([...tips, ...formerTips]);
    return Object.assign(this, { tips, graph: new CommitGraph(lines(reached.keys())) });
  }

  parents = async (sha) => this.graph.parents(sha);
  reaches = async (tip, sha) => this.graph.reaches(tip, sha);
  between = async (exclude, tip) => this.graph.between(exclude, tip);
  mergeBase = async (base, tip) => this.graph.forkPoints(base, tip)[0];
  commit = async (sha) => (this.graph.has(sha) ? this.commits.get(sha) : undefined);
  mappedAuthor = async () => undefined;
  files = async (sha) => this.commits.get(sha).files;
  linkTarget = async () => undefined;
  content = async (id) => (this.blobs.get(id).length > MAX_FILE_BYTES ? undefined : this.blobs.get(id));
  preload = async () => {};
  find = (digits) => this.graph.find(digits);
  sources = (tips) => this.graph.sources(tips);
  addFormerTips = async (tips) => void this.open(this.tips, tips);
  searchOlder = async () => {};
  searchEverywhere = async (formerTips) => this.open([...this.tips, ...this.refs.values()], formerTips).refs;
  lastChange = async () => undefined;

  async changes(sha, from = this.commits.get(sha).parents[0]) {
    const [before, after] = [this.commits.get(from)?.files ?? new Map(), this.commits.get(sha).files];
    return [...new Set([...before.keys(), ...after.keys()])]
      .filter((path) => before.get(path) !== after.get(path))
      .sort()
      .map((path) => ({ path, before: before.get(path), after: after.get(path) }));
  }
}

/** The same shop as `Project`: `main` has two commits, and the branch two more, `cart` and `totals`. Every commit is pushed at once. */
export class Memory {
  repository = new MemoryRepository();
  clock = 1_780_000_000_000;
  pushes = [];
  formerTips = [];
  /** The checks of the head, as `{ name, state }`. */
  checks = [];

  constructor() {
    this.commit('Begin the shop', { 'README.md': '# web\n' }, { branch: 'main' });
    this.old = this.commit(
      'List the products',
      { 'src/products.js': 'export const products = [];\n' },
      { branch: 'main' },
    );
    this.cart = this.commit('Keep the cart after login', { 'src/cart.js': 'export const keep = true;\n' });
    this.totals = this.commit('Round totals to whole cents', { 'src/totals.js': 'export const cents = 100;\n' });
  }

  tip(branch = BRANCH) {
    return this.repository.refs.get(`refs/heads/${branch}`);
  }

  full(hash) {
    return [...this.repository.commits.keys()].find((sha) => sha.startsWith(hash));
  }

  wait(minutes = 5) {
    this.clock += minutes * 60_000;
    return this.clock;
  }

  /** A file that is `null` is deleted. A new branch starts at `main`. `onto` makes it a force push. Returns the short hash. */
  commit(message, changed = { [`src/part-${this.clock}.js`]: `// ${message}\n` }, options = {}) {
    const { branch = BRANCH, onto, merging, author = 'Test Agent', email = 'agent@example.com', authoredAt } = options;
    const { commits, blobs, refs } = this.repository;
    const before = this.tip(branch);
    const parents = [(onto && this.full(onto)) ?? before ?? this.tip('main'), merging].filter(Boolean);
    const files = new Map(parents.toReversed().flatMap((parent) => [...commits.get(parent).files]));
    for (const [path, content] of Object.entries(changed)) {
      if (content === null) files.delete(path);
      else files.set(path, blobs.set(idOf(content), Buffer.from(content)) && idOf(content));
    }
    const at = this.wait();
    const tree = idOf([...files].sort());
    const sha = `a1${idOf([message, tree, parents, at]).slice(2)}`;
    const people = { author, email, committer: author, authoredAt: authoredAt ?? at, committedAt: at };
    commits.set(sha, { sha, tree, parents, files, message, subject: message.split('\n')[0], ...people });
    refs.set(`refs/heads/${branch}`, sha);
    if (branch === BRANCH) this.pushes.push({ at, before, after: sha, isForced: Boolean(onto) });
    if (branch === BRANCH && onto) this.formerTips.push(before);
    return sha.slice(0, 7);
  }

  onMain(message, files) {
    return this.commit(message, files, { branch: 'main' });
  }

  /** Moves `main` on, and puts the branch's commits on top of it again. */
  async rebase() {
    const repository = this.repository.open([this.tip(), this.tip('main')], []);
    const own = await repository.between([this.tip('main')], this.tip());
    const [pushed, before] = [this.pushes.length, this.tip()];
    let onto = this.onMain('Unrelated work');
    for (const sha of own.reverse()) {
      const { message, authoredAt } = repository.commits.get(sha);
      const files = (await repository.changes(sha)).map(({ path, after }) => [
        path,
        after ? String(repository.blobs.get(after)) : null,
      ]);
      this.commit(message, Object.fromEntries(files), { onto, authoredAt });
      onto = undefined;
    }
    this.pushes.splice(pushed, own.length, { ...this.pushes.at(-1), before, isForced: true });
  }

  /** What the three commands would print at a commit. */
  evidence(at = this.tip(), branch = BRANCH) {
    const tip = this.full(at);
    const log = [];
    for (
      let commit = this.repository.commits.get(tip);
      commit && log.length < 5;
      commit = this.repository.commits.get(commit.parents[0])
    )
      log.push(`${commit.sha.slice(0, 7)} ${commit.subject}`);
    const remote = [`$ git ls-remote origin refs/heads/${branch}`, `${tip}\trefs/heads/${branch}`];
    return fenced(['$ git log --oneline -5', ...log, '$ git rev-parse HEAD', tip, ...remote].join('\n'));
  }

  /** The text with what `pushproof prove` prints under it. */
  proved(text) {
    return `${text}\n\nCommit: \`${this.tip().slice(0, 7)}\` on branch \`${BRANCH}\`\n\n${this.evidence()}`;
  }

  claims() {
    return [`Added cart persistence (${this.cart})`, `Fixed the rounding (${this.totals})`];
  }

  /** Its first claim is on line 3. */
  report(claims = this.claims(), evidence = this.evidence()) {
    return `## Status report\n\n${claims.map((claim) => `- ${claim}\n`).join('')}\n${evidence}`;
  }

  /** Judges a text as a description posted now. */
  async judge(text, fields = {}) {
    const at = this.wait();
    const target = {
      branch: BRANCH,
      remoteName: 'origin',
      head: this.tip(),
      base: { name: 'main', sha: this.tip('main') },
      slugs: ['shop/web'],
      timeline: new Timeline(this.pushes, this.tip(), this.pushes[0].at),
      formerTips: this.formerTips,
      isHandoffPath: handoffMatcher(),
      pull: {
        postedAt: () => undefined,
        linkTo: () => undefined,
        checks: async (sha) => (sha === this.tip() ? this.checks : []),
        baseAt: async () => undefined,
        merge: async () => undefined,
      },
    };
    const context = { target, repository: this.repository.open([target.head, target.base.sha], this.formerTips) };
    return judgeText(context, text, { written: { kind: 'posted', from: at, to: at }, ...fields });
  }
}

/** Judges one text as a description. `fields` replace those of its submission. */
export async function judgeText(context, text, { config, ...fields }) {
  const submission = { source: { kind: 'description' }, parsed: asDescription(parseReport(text)), ...fields };
  const settings = { ...DEFAULT_CONFIG, ...config };
  const judged = await judgeAll(context, [submission], settings, SILENT);
  const reports = judged.map(({ result }) => result);
  const { findings, unmentioned } = await review({ context, judged, levels: settings.rules });
  return { version: 1, verdict: verdictOf(reports, findings), findings, unmentioned, reports };
}
