import { existsSync } from 'node:fs';
import { isAbsolute, resolve } from 'node:path';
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

export interface CheckoutRemote {
  name: string;
  url: string;
  /** The branch's upstream there, if it has one. */
  upstream?: string;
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
  const [root, commonDirectory, head, ref] = paths.stdout.toString('utf8').split('\n');
  if (!root || !commonDirectory)
    throw new CheckError(`${quote(resolve(directory), 200)} is not a git checkout (${causeOf(paths)}); ${fix}.`);
  const isUnborn = paths.code !== 0;
  const branch = (isUnborn ? await probe.attempt(['symbolic-ref', '-q', 'HEAD']) : ref)?.match(
    /^refs\/heads\/(.+)$/,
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

/** The remote that was asked for, else the one that the branch pushes to, else `origin`, else the only one. */
export function chooseRemote(checkout: Checkout, asked?: string): CheckoutRemote {
  const names = checkout.config.flatMap(([key]) => /^remote\.(.+)\.url$/.exec(key)?.[1] ?? []);
  const tracked = setting(checkout, `branch.${checkout.branch}.remote`);
  const preferred = [
    setting(checkout, `branch.${checkout.branch}.pushremote`),
    setting(checkout, 'remote.pushdefault'),
    tracked,
    'origin',
  ];
  const name =
    asked ??
    preferred.find((each) => each && names.includes(each)) ??
    (names.length === 1 ? names[0] : undefined) ??
    'origin';
  const url = checkout.config.find(([key]) => key === `remote.${name}.url`)?.[1];
  if (!url) {
    const fix =
      names.length > 0
        ? `name one of ${names.map((each) => quote(each)).join(', ')} with --remote`
        : 'add one with `git remote add origin URL`';
    throw new CheckError(`This checkout has no remote called ${quote(name)}; ${fix}.`);
  }
  const upstream =
    tracked === name ? setting(checkout, `branch.${checkout.branch}.merge`)?.replace(/^refs\/heads\//, '') : undefined;
  const isRelativePath = !isAbsolute(url) && !/^[^/]*:/.test(url);
  return { name, url: isRelativePath ? resolve(checkout.root, url) : url, upstream };
}

/** What another repository needs to reach the same remote with the same credentials. */
export function transportConfig({ config }: Checkout): GitConfig {
  const entries = config.filter(([key]) => TRANSPORT_KEY.test(key));
  // These keys add to a list, which the global config has already begun. An empty value starts it again.
  const lists = new Set(entries.map(([key]) => key).filter((key) => /\.(?:extraheader|helper)$/.test(key)));
  return [...[...lists].map((key) => [key, ''] as const), ...entries];
}

/** Where this checkout has seen the remote branch. It shows only which commits may have been rewritten since. */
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
export async function changedFiles({ git }: Checkout): Promise<string[]> {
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
