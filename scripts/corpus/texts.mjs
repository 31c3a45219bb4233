// Follows the corpus's pointers into clones of public repositories.
import { execFileSync } from 'node:child_process';
import { existsSync, readFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { parse } from 'csv-parse/sync';
import * as z from 'zod/mini';
import { memoised } from '../../src/collections.js';

export const MIRROR = resolve(process.env.MIRROR ?? 'corpus/mirror');

export const cloneOf = (repo) => join(MIRROR, repo.replace('/', '+'), 'repo');

const rowSchema = z.looseObject({ repo: z.string(), commit: z.string() });

export const readList = (path) =>
  readFileSync(path, 'utf8')
    .trim()
    .split('\n')
    .map((line) => rowSchema.parse(JSON.parse(line)));

/** The rows of a list. It stops where a clone is missing, since a fit or a figure would then be another. */
export function clonedRows(path) {
  const rows = readList(path);
  const absent = rows.find(({ repo, of = repo }) => ![repo, of].every((each) => existsSync(cloneOf(each))));
  if (!absent) return rows;
  console.error(`${path} needs a clone of ${absent.of ?? absent.repo} in ${MIRROR}. Run \`npm run corpus\`.`);
  process.exit(2);
}

export const git = (repo, ...args) => execFileSync('git', args, { cwd: cloneOf(repo), maxBuffer: 1 << 28 });

const fileOf = ({ repo, commit, path }) => {
  const bytes = git(repo, 'show', `${commit}:${path}`);
  return new TextDecoder(bytes[0] === 0xff ? 'utf-16le' : 'utf-8').decode(bytes);
};

/** In a saved reply of the API, a post's id is the anchor of its link. */
function postsIn(value) {
  if (value === null || typeof value !== 'object') return [];
  const id = typeof value.body === 'string' && String(value.html_url ?? value.url).split('#')[1];
  return [...(id ? [{ ...value, id }] : []), ...Object.values(value).flatMap(postsIn)];
}

/** The rows of a CSV file, or the posts of a JSON file. */
export const tableOf = memoised(
  (pointer) =>
    pointer.path.endsWith('.csv')
      ? parse(fileOf(pointer), { columns: true, relax_column_count: true })
      : postsIn(JSON.parse(fileOf(pointer))),
  ({ commit, path }) => `${commit}:${path}`,
);

/** A whole file, the `span` of one that is given as start and length, or the post with an `id`. */
export function textOf(pointer) {
  const { id, span: [start, length] = [0, Number.POSITIVE_INFINITY] } = pointer;
  const text = id ? tableOf(pointer).find((row) => row.id === id).body : fileOf(pointer);
  return text.replaceAll('\r', '').slice(start, start + length);
}
