import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import * as z from 'zod/mini';
import { Change } from '../../src/change/change.js';
import { readFiles } from '../../src/change/read.js';
import { filterAll, mapAll } from '../../src/collections.js';
import { Mirror } from '../../src/git/mirror.js';
import { GitRepository } from '../../src/git/repository.js';
import { Git } from '../../src/git/run.js';
import { asDescription } from '../../src/report/detection/detect.js';
import { parseReport } from '../../src/report/parse.js';
import { termsOf } from '../../src/report/terms.js';

const rowSchema = z.object({
  repo: z.string(),
  commit: z.string(),
  head: z.optional(z.string()),
  false: z.optional(z.unknown()),
});

/** The pull requests of some lists, each once, without those that are marked `false`. */
export function readLists(paths) {
  const lines = paths.flatMap((path) => readFileSync(path, 'utf8').split('\n').filter(Boolean));
  const rows = lines.map((line) => rowSchema.parse(JSON.parse(line)));
  const untrue = new Set(rows.filter((row) => row.false).map(({ commit }) => commit));
  return [...new Map(rows.filter(({ commit }) => !untrue.has(commit)).map((row) => [row.commit, row])).values()];
}

/** A squash merge's message is the description, and its diff the change. One is left out if the clone lacks a file of it. */
export async function readPulls(mirror, repo, rows) {
  const directory = join(mirror, repo.replace('/', '+'), 'repo');
  const checkout = { git: new Git(directory), commonDirectory: directory };
  const repository = await GitRepository.open(
    new Mirror({ url: directory, checkout }),
    rows.flatMap(({ commit, head }) => (head ? [commit, head] : commit)),
  );
  const read = async (sha, from) => {
    const entries = (await repository.changes(sha, from)).map((entry) => ({ ...entry, sha }));
    // A repository has one budget of bytes, and each change needs its own.
    return new Change(await readFiles(Object.create(repository), entries).catch(() => []));
  };
  return mapAll(rows, async ({ commit, head }) => {
    const report = asDescription(parseReport(descriptionIn((await repository.commit(commit)).message)));
    const claims = report.claims.filter(({ kind }) => kind === 'work' || kind === 'overall');
    const change = await read(commit);
    // The branch as it was after its first commit that changed a file.
    const own = head ? await repository.between([commit], head) : [];
    const [start] = await filterAll(
      own.slice(1).slice(-2).reverse(),
      async (sha) => (await repository.changes(sha)).length > 0,
    );
    const first = start && (await read(start));
    return change.files.length > 0 ? { commit, claims, terms: termsOf([report]), change, first } : undefined;
  });
}

/** Without the subject and the trailers, and with the lines that GitHub wrapped joined again. */
const descriptionIn = (message) =>
  message
    .slice(message.indexOf('\n'))
    .replace(/^(?:co-authored|signed-off)-by: .*$/gim, '')
    .replace(/(?<=^[^#\n].{39,})\n(?=[\w`(])(?!\d+\. |```)/gm, ' ');
