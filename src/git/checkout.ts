import { existsSync } from 'node:fs';
import { resolve } from 'node:path';
import { CheckError } from '../errors.js';
import type { Logger } from '../log.js';
import { quote } from '../text/quote.js';
import { causeOf, Git, type GitConfig } from './run.js';

/** A working copy on this machine. Nothing here writes to it. */
export interface Checkout {
  git: Git;
  root: string;
  /** The git directory that all its worktrees share. */
  commonDirectory: string;
  /** Absent when HEAD is detached. */
  branch?: string;
  /** Absent before the first commit. */
  head?: string;
  config: GitConfig;
}

const TRANSPORT_KEY = /^(?:http|credential|url|ssh|protocol)\.|^core\.(?:sshcommand|askpass|gitproxy)$/;

export async function openCheckout(directory: string, log?: Logger): Promise<Checkout> {
  const fix = 'run it inside a clone, or name one with --repo';
  if (!existsSync(directory)) throw new CheckError(`The folder ${quote(directory, 200)} does not exist; ${fix}.`);
  const probe = new Git(directory, { log });
  const [paths, settings] = await Promise.all([
    probe.run([
      'rev-parse',
      '--path-format=absolute',
      '--show-toplevel',
      '--git-common-dir',
      'HEAD',
      '--symbolic-full-name',
      'HEAD',
    ]),
    probe.attempt(['config', '--list', '-z']),
  ]);
  const [root, commonDirectory, head, ref] = paths.stdout.split('\n');
  if (!root || !commonDirectory)
    throw new CheckError(`${quote(resolve(directory), 200)} is not a git checkout (${causeOf(paths)}); ${fix}.`);
  const isUnborn = paths.code !== 0;
  const branch = (isUnborn ? await probe.attempt(['symbolic-ref', '-q', 'HEAD']) : ref)?.match(
    /^refs\/heads\/(.+)$/s,
  )?.[1];
  const config = (settings ?? '')
    .split('\0')
    .filter(Boolean)
    .map((entry) => {
      const [key = '', ...value] = entry.split('\n');
      return [key, value.length > 0 ? value.join('\n') : 'true'] as const;
    });
  return { git: new Git(root, { log }), root, commonDirectory, branch, head: isUnborn ? undefined : head, config };
}

export const setting = ({ config }: Checkout, key: string): string | undefined =>
  config.findLast(([name]) => name === key)?.[1];

/** What another repository needs to reach the same remote with the same credentials. */
export function transportConfig({ config }: Checkout): GitConfig {
  const entries = config.filter(([key]) => TRANSPORT_KEY.test(key));
  // These keys add to a list, which the global config has already begun. An empty value starts it again.
  const lists = new Set(entries.map(([key]) => key).filter((key) => /\.(?:extraheader|helper)$/.test(key)));
  return [...[...lists].map((key) => [key, ''] as const), ...entries];
}

/** The past tips of the tracking ref, from its reflog. They only suggest which commits may have been rewritten. */
export async function trackedTips({ git }: Checkout, remote: string, branch: string): Promise<string[]> {
  const ref = `refs/remotes/${remote}/${branch}`;
  const [log, oldest] = await Promise.all([
    git.attempt(['rev-list', '--walk-reflogs', '--max-count=200', ref, '--']),
    git.attempt(['rev-parse', '-q', '--verify', ref]),
  ]);
  const tips = (log ?? '').split('\n').filter(Boolean);
  // A clone writes no reflog entry, so the first tip is only the old side of the first entry.
  const first = await git.attempt(['rev-parse', '-q', '--verify', `${ref}@{${tips.length}}`]);
  return [...new Set([first, ...tips.reverse(), oldest])].filter((sha) => sha !== undefined);
}

/** Paths that differ from HEAD, untracked ones too. */
export async function changedFiles({ git }: Pick<Checkout, 'git'>): Promise<string[]> {
  const output = await git.text(['status', '--porcelain', '-z', '--untracked-files=all', '--no-renames']);
  return output
    .split('\0')
    .filter(Boolean)
    .map((entry) => entry.slice(3));
}

/** Tracked files, and untracked ones that are not ignored. */
export async function listFiles({ git }: Checkout): Promise<string[]> {
  const output = await git.text(['ls-files', '-z', '--cached', '--others', '--exclude-standard', '--deduplicate']);
  return output.split('\0').filter(Boolean);
}

export async function ignoredAmong({ git }: Checkout, paths: readonly string[]): Promise<string[]> {
  const output = await git.text(['ls-files', '-z', '--others', '--ignored', '--exclude-standard', '--', ...paths]);
  return output.split('\0').filter(Boolean);
}
