// Real pull requests: squash merges whose message is an agent's description.
import { readFileSync } from 'node:fs';
import { Mirror } from '../../src/git/mirror.js';
import { GitRepository } from '../../src/git/repository.js';
import { Git } from '../../src/git/run.js';
import { clonedRows, cloneOf } from './texts.mjs';

/** Those that are not known to be false, in the repositories that are set aside or in the others. */
export function honestPulls(isSetAside) {
  const aside = new Set(readFileSync('corpus/set-aside.txt', 'utf8').split('\n'));
  return clonedRows('corpus/descriptions.jsonl').filter((row) => !row.false && aside.has(row.repo) === isSetAside);
}

/** A squash takes away the commits that a description cites, so they are not searched for. */
export async function openClone(repo, tips) {
  const directory = cloneOf(repo);
  const repository = await GitRepository.open(
    new Mirror({ url: directory, checkout: { git: new Git(directory), commonDirectory: directory } }),
    tips,
  );
  // Its copies share its commits, so it must not have to go deeper later.
  const parents = await Promise.all(tips.map((sha) => repository.parents(sha)));
  await Promise.all(parents.flat().map((sha) => repository.commit(sha)));
  return Object.assign(repository, { searchOlder: async () => {}, searchEverywhere: async () => new Map() });
}

/** Without the subject and the trailers, and with the lines that GitHub wrapped at 72 columns joined again. */
export const descriptionIn = (message) =>
  message
    .replaceAll('\r', '')
    .replace(/^.*\n+/, '')
    .replace(/^(?:(?:co-authored|signed-off)-by: .*|-{9})$/gim, '')
    .split(/(^\s*```[\s\S]*?^\s*```)/m)
    .map((part, at) =>
      at % 2
        ? part
        : part.replace(/(?<=^(?!#+ )(.+))\n(?![-*+] |\d+[.)] |#+ |[>|]|<!--|---)(?=(\S+))/gm, (end, line, word) =>
            `${line} ${word}`.length > 72 ? ' ' : end,
          ),
    )
    .join('');
