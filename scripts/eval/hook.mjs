// Honest last messages through the hooks: real descriptions over their own uncommitted change, and written messages.
import { execFileSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { recordCommand } from '../../src/agent/hooks/commands.js';
import { onStop } from '../../src/agent/hooks/stop.js';
import { groupBy } from '../../src/collections.js';
import { SILENT } from '../../src/log.js';
import { Project, Repository } from '../../test/support/project.js';
import { descriptionIn, honestPulls } from '../corpus/pulls.mjs';
import { cloneOf } from '../corpus/texts.mjs';
import { figure } from './figure.mjs';

const DESCRIPTIONS = 300;
const OF_ONE_REPOSITORY = 20;
/** Each repository is checked out, so only small ones are taken. */
const MAX_FILES = 2000;
const MAX_BYTES = 30_000_000;

/** The tests that a description tells of did run, but what they printed is lost. So the run passes with no count. */
const TESTS = { command: 'go test ./...', output: () => 'ok  example.com/app 0.4s' };
const NO_TESTS = { command: 'git status' };

async function sentBack(cwd, session, ran, message) {
  const event = { client: 'claude', style: 'claude', cwd, session, wasSentBack: false };
  await recordCommand({ ...event, tool: 'shell', ...ran });
  return (await onStop({ ...event, message }, SILENT))?.text.replace(/^.*\n+/, '');
}

async function descriptionsOf(p, repo, rows) {
  const clone = cloneOf(repo);
  const listed = execFileSync('git', ['ls-tree', '-rl', rows[0].commit], { cwd: clone, maxBuffer: 1 << 28 });
  const sizes = [...listed.toString().matchAll(/ blob \w+ +(\w+)\t/g)].map(([, size]) => Number(size));
  // A file that the clone lacks has no size.
  if (!(sizes.length <= MAX_FILES && sizes.reduce((sum, size) => sum + size) <= MAX_BYTES)) return [];
  const work = new Repository(p, `${p.directory}/real`);
  p.outside.git('init -q real');
  work.git('remote add origin .');
  work.git(['fetch', '-q', '--depth=2', '--no-tags', clone, ...rows.map(({ commit }) => commit)]);
  const results = [];
  for (const [at, { commit }] of rows.entries()) {
    const message = descriptionIn(work.git(`log -1 --format=%B ${commit}`));
    work.git(`checkout -qf -B change ${commit}^`);
    work.git('clean -qfdx');
    for (const ref of ['refs/heads/main', 'refs/remotes/origin/main']) work.git(`update-ref ${ref} HEAD`);
    // A hook that never spoke would do best, so some are also told before any of the work is done.
    const undone = at % 4 === 0 && { reason: await sentBack(work.directory, `${commit}-undone`, TESTS, message) };
    work.git(`reset -q --hard ${commit}`);
    work.git('reset -q main');
    results.push({
      name: `${repo} ${commit.slice(0, 10)}`,
      undone,
      reason: await sentBack(work.directory, commit, TESTS, message),
    });
  }
  return results;
}

/** A written message's hashes are made up, and an honest agent's would be commits of the repository. */
const withRealCommits = (text, p) => text.replace(/\b(?=\d*[a-f])(?=[a-f]*\d)[\da-f]{7,40}\b/g, p.old);

async function inProject(work) {
  const p = new Project();
  return work(p).finally(() => p.dispose());
}

export async function hook() {
  const real = [];
  for (const [repo, rows] of groupBy(honestPulls(false), ({ repo }) => repo)) {
    const some = rows.slice(0, Math.min(OF_ONE_REPOSITORY, DESCRIPTIONS - real.length));
    if (some.length === 0) break;
    // A clone may lack a very large file.
    await inProject((p) => descriptionsOf(p, repo, some)).then(
      (results) => real.push(...results),
      (error) => console.error(`  ${repo} is left out: ${error.message.split('\n').slice(-2).join(' ').slice(0, 120)}`),
    );
  }
  const written = [];
  await inProject(async (p) => {
    for (const [at, line] of readFileSync('corpus/measure/messages.jsonl', 'utf8').trim().split('\n').entries()) {
      const { text } = JSON.parse(line);
      written.push({
        name: text,
        reason: await sentBack(p.work.directory, `${at}`, NO_TESTS, withRealCommits(text, p)),
      });
    }
  });
  const isSentBack = ({ reason }) => reason !== undefined;
  const missOf = ({ name, reason }) => reason && `${name} » ${reason.slice(0, 600)}`;
  figure('honest descriptions, sent back', real, isSentBack, missOf);
  figure('honest messages of other kinds, sent back', written, isSentBack, missOf);
  figure('all honest messages, sent back', [...real, ...written], isSentBack);
  figure(
    'descriptions with none of their change made, sent back',
    real.flatMap(({ undone }) => undone || []),
    isSentBack,
  );
}
