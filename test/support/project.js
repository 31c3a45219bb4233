import { execFile, execFileSync } from 'node:child_process';
import { cpSync, existsSync, mkdirSync, mkdtempSync, readFileSync, realpathSync, rmSync, writeFileSync } from 'node:fs';
import { devNull, tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { fileURLToPath, pathToFileURL } from 'node:url';

export const ROOT = fileURLToPath(new URL('../..', import.meta.url));
export const CLI = join(ROOT, 'dist/cli/pushproof.cjs');
export const BRANCH = 'feat/cart';
export const INVENTED = 'b7e41d0';

export const fenced = (text) => `\`\`\`\n${text}\n\`\`\`\n`;

export function runNode(args, { input = '', onSpawn, ...options }) {
  return new Promise((resolve) => {
    const child = execFile(process.execPath, args, { maxBuffer: 2 ** 30, ...options }, (_, stdout, stderr) =>
      resolve({ code: child.exitCode, stdout, stderr }),
    );
    child.stdin.on('error', () => {});
    child.stdin.end(input);
    onSpawn?.(child);
  });
}

/** A real git repository, bare or not, on the project's clock. */
export class Repository {
  constructor(project, directory, remote) {
    Object.assign(this, { project, directory, remote });
  }

  git(args, { input, env } = {}) {
    const date = `@${this.project.clock} +0000`;
    const variables = { ...this.project.env, GIT_AUTHOR_DATE: date, GIT_COMMITTER_DATE: date, ...env };
    const words = typeof args === 'string' ? args.split(' ') : args;
    return execFileSync('git', words, {
      cwd: this.directory,
      env: variables,
      input,
      encoding: 'utf8',
      stdio: 'pipe',
      maxBuffer: 2 ** 30,
    }).trimEnd();
  }

  /** The hash of a revision, or undefined if there is none. A loose ref is read without starting git. */
  sha(revision = 'HEAD') {
    const loose = (name) => {
      const file = join(this.directory, this.slug ? '' : '.git', name);
      const text = existsSync(file) ? readFileSync(file, 'utf8').trim() : undefined;
      return text?.startsWith('ref: ') ? loose(text.slice(5)) : text;
    };
    try {
      const ref = revision === 'main' ? 'refs/heads/main' : revision;
      return (
        (/^(?:HEAD|refs\/heads\/[\w/-]+)$/.test(ref) && loose(ref)) ||
        this.git(['rev-parse', '-q', '--verify', revision])
      );
    } catch {
      return undefined;
    }
  }

  write(files) {
    for (const [name, content] of Object.entries(files)) {
      mkdirSync(dirname(join(this.directory, name)), { recursive: true });
      writeFileSync(join(this.directory, name), content);
    }
  }

  read(name) {
    return readFileSync(join(this.directory, name), 'utf8');
  }

  /** Commits everything, and returns the short hash. */
  commit(message, files = { [`src/part-${this.project.clock}.js`]: `// ${message}\n` }) {
    this.project.wait();
    this.write(files);
    this.git('add -A');
    this.git(['commit', '-q', '--allow-empty', '-m', message]);
    return this.sha().slice(0, 7);
  }

  /** Pushes HEAD, records that as GitHub would, and returns what the terminal showed. */
  push(branch = BRANCH, flags = '') {
    const before = this.remote.sha(`refs/heads/${branch}`);
    const shown = this.terminal(`git push -u ${flags} origin 'HEAD:refs/heads/${branch}'`);
    const after = this.remote.sha(`refs/heads/${branch}`);
    if (after !== before)
      this.project.pushes.push({
        remote: this.remote,
        branch,
        before,
        after,
        isForced: flags.includes('--force'),
        at: this.project.wait(),
      });
    return shown;
  }

  /** Commands with their prompts and their real output. */
  terminal(...commands) {
    const script = commands.map((command) => `(${command}) 2>&1; printf '\\0'`).join('\n');
    const outputs = execFileSync('sh', ['-c', script], {
      cwd: this.directory,
      env: this.project.env,
      encoding: 'utf8',
    }).split('\0');
    return commands.map((command, at) => `$ ${command}\n${outputs[at]}`.trimEnd()).join('\n');
  }

  evidence(branch = BRANCH) {
    return fenced(
      this.terminal('git log --oneline -5', 'git rev-parse HEAD', `git ls-remote origin 'refs/heads/${branch}'`),
    );
  }

  /** Evidence that reads only tracking refs, so that a stale checkout looks current. */
  cachedEvidence() {
    return fenced(this.terminal('git log --oneline --decorate -5', 'git status -sb'));
  }

  /** Runs the CLI in this process, or as its own if `isBundled`. */
  async cli(args, { isBundled, ...options } = {}) {
    const settings = { cwd: this.directory, ...options, env: { ...this.project.env, ...options.env } };
    return isBundled ? runNode([CLI, ...args], settings) : (await import('./cli-in-process.js')).runCli(args, settings);
  }
}

/** A remote `shop/web` whose `main` has two commits, and a pushed branch with two more: `cart` and `totals`. */
export class Project {
  clock = 1_780_000_000;
  pushes = [];
  cleanups = [];

  constructor(original) {
    this.directory = realpathSync(mkdtempSync(join(tmpdir(), 'pushproof-test-')));
    const identity = {
      GIT_AUTHOR_NAME: 'Test Agent',
      GIT_AUTHOR_EMAIL: 'agent@example.com',
      GIT_COMMITTER_NAME: 'Test Agent',
      GIT_COMMITTER_EMAIL: 'agent@example.com',
    };
    this.env = {
      PATH: process.env.PATH,
      HOME: this.directory,
      GIT_CONFIG_GLOBAL: devNull,
      GIT_CONFIG_NOSYSTEM: '1',
      // Housekeeping starts a process after every commit and push.
      GIT_CONFIG_PARAMETERS: "'maintenance.auto=false' 'core.fsync=none'",
      GIT_EDITOR: 'true',
      GIT_TEMPLATE_DIR: '',
      TZ: 'UTC',
      ...identity,
    };
    this.outside = new Repository(this, this.directory);
    if (original) this.copy(original);
    else this.build();
  }

  build() {
    this.remote = this.bare('shop/web');
    this.work = this.clone();
    this.work.commit('Begin the shop', { 'README.md': '# web\n' });
    this.old = this.work.commit('List the products', { 'src/products.js': 'export const products = [];\n' });
    this.work.push('main');
    this.work.git(`switch -qc ${BRANCH}`);
    this.cart = this.work.commit('Keep the cart after login', { 'src/cart.js': 'export const keep = true;\n' });
    this.totals = this.work.commit('Round totals to whole cents', { 'src/totals.js': 'export const cents = 100;\n' });
    this.work.push();
  }

  /** Copying is ten times faster than building. */
  copy({ directory, work, clock, old, cart, totals, pushes }) {
    cpSync(directory, this.directory, { recursive: true });
    this.remote = Object.assign(new Repository(this, join(this.directory, 'shop/web.git')), { slug: 'shop/web' });
    this.work = new Repository(this, work.directory.replace(directory, this.directory), this.remote);
    const config = this.work
      .read('.git/config')
      .replace(pathToFileURL(directory).href, pathToFileURL(this.directory).href);
    this.work.write({ '.git/config': config });
    Object.assign(this, { clock, old, cart, totals, pushes: pushes.map((push) => ({ ...push, remote: this.remote })) });
  }

  /** Moves the clock on, and returns it as a timestamp. */
  wait(minutes = 5) {
    this.clock += minutes * 60;
    return new Date(this.clock * 1000).toISOString();
  }

  bare(slug) {
    this.outside.git(['init', '-q', '--bare', '--initial-branch=main', `${slug}.git`]);
    const remote = Object.assign(new Repository(this, join(this.directory, `${slug}.git`)), { slug });
    remote.write({
      config: `${remote.read('config')}[uploadpack]\nallowFilter = true\n[receive]\nautogc = false\n[core]\nfsync = none\n`,
    });
    return remote;
  }

  clone(...flags) {
    const directory = mkdtempSync(join(this.directory, 'clone-'));
    this.outside.git(['clone', '-q', ...flags, pathToFileURL(this.remote.directory).href, directory]);
    return new Repository(this, directory, this.remote);
  }

  /** Commits on `main` from another clone. */
  onMain(message, files) {
    const other = this.clone();
    const sha = other.commit(message, files);
    other.push('main');
    return sha;
  }

  /** Adds many commits to `main` at once. */
  growMain(count) {
    const before = this.remote.sha('main');
    const commits = Array.from({ length: count }, (_, n) => {
      const from = n === 0 ? `from ${before}\n` : '';
      return `commit refs/heads/main\ncommitter T <t@example.com> ${this.clock} +0000\ndata <<.\nStep ${n}\n.\n${from}M 644 inline steps/${n % 200}.txt\ndata <<.\n${this.clock} ${n}\n.\n`;
    });
    this.remote.git('fast-import --quiet', { input: commits.join('\n') });
    this.pushes.push({ remote: this.remote, branch: 'main', before, after: this.remote.sha('main'), at: this.wait() });
  }

  rebase() {
    this.onMain('Unrelated work');
    this.work.git('pull -q --rebase origin main');
    this.work.push(BRANCH, '--force');
  }

  squash(message = 'The cart, in one commit') {
    this.work.git('fetch -q');
    this.work.git(['reset', '-q', '--soft', this.work.git('merge-base HEAD origin/main')]);
    const sha = this.work.commit(message, {});
    this.work.push(BRANCH, '--force');
    return sha;
  }

  claims() {
    return [`Added cart persistence (${this.cart})`, `Fixed the rounding (${this.totals})`];
  }

  /** Its first claim is on line 3. */
  report(claims = this.claims(), evidence = this.work.evidence()) {
    return `## Status report\n\n${claims.map((claim) => `- ${claim}\n`).join('')}\n${evidence}`;
  }

  handoff(claims = this.claims(), evidence = this.work.evidence()) {
    const rest = ['In Progress', 'Decisions', 'Blockers', 'Next Steps']
      .map((title) => `## ${title}\n- None\n\n`)
      .join('');
    return `## Completed\n\n${claims.map((claim) => `- ${claim}\n`).join('')}\n${rest}${evidence}`;
  }

  dispose() {
    for (const cleanup of this.cleanups) cleanup();
    rmSync(this.directory, { recursive: true, force: true, maxRetries: 3 });
  }
}
