import { CheckError } from '../errors.js';
import { causeOf, type Git, type GitOutput, type RunOptions } from './run.js';

export interface RemoteRefs {
  /** Full ref names, with annotated tags peeled. */
  tips: Map<string, string>;
  defaultBranch?: string;
}

const TRANSIENT_FAULT =
  /returned error: (?:5\d\d|429)|HTTP 5\d\d|RPC failed|early EOF|Connection reset|Empty reply|unexpected disconnect|transfer closed|bytes missing|hung up unexpectedly|[Rr]ecv failure|expected flush|remote error: .*(?:throttl|rate limit|try again)/;
const RETRY_DELAYS_MS = [300, 1500];
/** A forge may refuse a token for its first seconds. */
const REFUSAL =
  /returned error: 40[134]|HTTP 40[134]|Authentication failed|could not read Username|[Rr]epository .*not found/;
const NEW_TOKEN_DELAYS_MS = [3000, 9000];

/** Runs a command that talks to the remote, again after a transient fault. */
export async function overNetwork(git: Git, args: readonly string[], options?: RunOptions): Promise<GitOutput> {
  let output = await git.run(args, options);
  for (const [at, delay] of RETRY_DELAYS_MS.entries()) {
    const isRefused = git.hasNewToken && REFUSAL.test(output.stderr);
    if (output.code === 0 || !(isRefused || TRANSIENT_FAULT.test(output.stderr))) break;
    await git.clock.sleep((isRefused && NEW_TOKEN_DELAYS_MS[at]) || delay);
    output = await git.run(args, options);
  }
  return output;
}

export const unreachable = (output: GitOutput): CheckError =>
  new CheckError(
    `Could not read the remote (${causeOf(output)}); check its address, the network and your access, then run again.`,
  );

/** Asks the remote itself. Tracking refs are only a cache of this. */
export async function listRefs(git: Git, remote: string, patterns: readonly string[] = []): Promise<RemoteRefs> {
  const output = await overNetwork(git, ['ls-remote', '--symref', '--end-of-options', remote, ...patterns]);
  if (output.code !== 0) throw unreachable(output);
  const refs: RemoteRefs = { tips: new Map() };
  for (const line of output.stdout.split('\n')) {
    const [value = '', name] = line.split('\t');
    if (name === 'HEAD' && value.startsWith('ref: refs/heads/'))
      refs.defaultBranch = value.slice('ref: refs/heads/'.length);
    else if (name && !value.startsWith('ref:')) refs.tips.set(name.replace(/\^\{\}$/, ''), value);
  }
  return refs;
}
