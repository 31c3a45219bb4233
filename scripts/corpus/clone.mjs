// Clones each repository that the corpus points into, unless it is there.
import { execFileSync } from 'node:child_process';
import { existsSync, readdirSync } from 'node:fs';
import { join } from 'node:path';
import { cloneOf, readList } from './texts.mjs';

const lists = ['corpus', 'corpus/real', 'corpus/measure'].flatMap((folder) =>
  readdirSync(folder)
    .filter((name) => name.endsWith('.jsonl') && name !== 'messages.jsonl')
    .map((name) => join(folder, name)),
);
const repos = new Set(lists.flatMap(readList).flatMap(({ repo, of = repo }) => [repo, of]));
const absent = [...repos].filter((repo) => !existsSync(cloneOf(repo)));
for (const repo of absent)
  execFileSync('git', ['clone', '--mirror', `https://github.com/${repo}.git`, cloneOf(repo)], { stdio: 'inherit' });
console.log(`${repos.size} repositories, of which ${absent.length} were cloned now.`);
