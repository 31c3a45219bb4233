// Scores the reader on real handoff files: node bench/reading.mjs MANIFEST.json [--list]
// The manifest lists files, each with `repo`, `gitDir`, `branch`, `rev`, `path`, `logs` (`from` and `to` lines) and `tokens`
// (`token`, `line`, and a `label` of `commit`, `absent-commit`, `other-repo` or `lookalike`).
import { execFileSync } from 'node:child_process';
import { mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { parseReport, verify } from '../dist/index.js';

const [manifest, list] = process.argv.slice(2);
const files = JSON.parse(readFileSync(manifest, 'utf8'));
const scores = { commits: [0, 0], lookalikes: [0, 0], foreign: [0, 0], logs: [0, 0], crashes: [0, 0] };

function score(name, isHit, isFault, where) {
  scores[name][0] += Number(isHit);
  scores[name][1]++;
  if (isFault && list) console.log(`${name}: ${where}`);
}

async function check({ gitDir, branch, rev, path }) {
  const repo = mkdtempSync(join(tmpdir(), 'reading-'));
  try {
    execFileSync('git', ['clone', '-q', '--shared', '--no-checkout', gitDir, repo]);
    const content = execFileSync('git', ['show', `${rev}:${path}`], { cwd: gitDir });
    mkdirSync(dirname(join(repo, path)), { recursive: true });
    writeFileSync(join(repo, path), content);
    const { reports } = await verify({ repo, branch, files: [join(repo, path)] });
    return { commits: reports[0].commits, logs: parseReport(content).evidence.filter(({ kind }) => kind === 'log') };
  } finally {
    rmSync(repo, { recursive: true, force: true });
  }
}

for (const file of files) {
  const name = `${file.repo} ${file.path}`;
  const { commits = [], logs = [], error } = await check(file).catch((error) => ({ error }));
  score('crashes', error !== undefined, error !== undefined, `${name}: ${error?.message}`);
  for (const { token, line, label } of file.tokens) {
    const found = commits.find((each) => each.line === line && each.cited.toLowerCase() === token.toLowerCase());
    const where = `${name}:${line} ${token}`;
    if (label === 'commit') score('commits', Boolean(found?.sha), !found?.sha, where);
    if (label === 'lookalike') score('lookalikes', Boolean(found), Boolean(found), where);
    if (label === 'other-repo') score('foreign', Boolean(found), Boolean(found), where);
  }
  for (const { from, to } of file.logs) {
    const isRead = logs.some(({ entries }) => entries.some(({ commit }) => commit.line >= from && commit.line <= to));
    score('logs', isRead, !isRead, `${name}:${from}`);
  }
}

const TITLES = {
  commits: 'real commits found and resolved',
  lookalikes: 'look-alikes taken for commits',
  foreign: "other repositories' commits taken for this one's",
  logs: 'pasted logs recognised',
  crashes: 'files that crashed',
};
console.log(`${files.length} files in ${new Set(files.map(({ repo }) => repo)).size} repositories`);
for (const [name, [hits, all]] of Object.entries(scores))
  console.log(`${TITLES[name]}: ${hits} of ${all} (${((100 * hits) / all).toFixed(1)}%)`);
