import { filterAll, memoised, once } from '../../collections.js';
import type { LiveBranch } from '../../git/branch.js';
import type { Checkout } from '../../git/checkout.js';
import type { Git } from '../../git/run.js';
import type { Note } from './notes.js';

const MAX_MERGES = 500;
const COMMIT = /^(?:commit|cherry-pick|revert|am)\b/;
const RESET = /^(?:reset:|branch: Reset)/;

interface ReflogEntry {
  at: number;
  message: string;
}

/** Newest first. A branch's reflog is renamed with it, and deleted with it. */
async function reflogOf(git: Git, ref: string): Promise<ReflogEntry[]> {
  const log = await git.attempt([
    'reflog',
    'show',
    '--no-show-signature',
    '--date=unix',
    '--format=%gd %gs',
    ref,
    '--',
  ]);
  return [...(log ?? '').matchAll(/@\{(\d+)\} (.*)/g)].map(([, seconds, message = '']) => ({
    at: Number(seconds) * 1000,
    message,
  }));
}

/** The branches that a reflog entry, or the subject of a merge by git or by a forge, says were merged. */
function mergedBy(message: string): string[] {
  const local = /^(?:merge|pull) (.+?): (?:Fast-forward|Merge made)/.exec(message)?.[1]?.split(' ');
  const named = /^Merge (?:remote-tracking )?branch '(\S+)'|^Merge pull request .* from (\S+)/.exec(message);
  // A remote or an owner may stand before the name.
  return (local ?? named?.slice(1) ?? []).flatMap((name) => (name ? [name, name.replace(/^[^/]+\//, '')] : []));
}

/**
 * Worktrees share one file of notes, and a handoff publishes those that it shows. So another branch's note is left out
 * unless git shows that branch's work to be in this one. That its tip is in this history shows nothing, since a new
 * branch starts there.
 */
export async function notesOfBranch(
  { git, branch }: Checkout,
  notes: readonly Note[],
  base: LiveBranch['base'],
): Promise<Note[]> {
  if (notes.length === 0) return [];
  const reflog = await reflogOf(git, `refs/heads/${branch}`);
  const formerNames = reflog.map(({ message }) => /^Branch: renamed refs\/heads\/(\S+) to /.exec(message)?.[1]);
  const first = reflog.at(-1);
  const isCreatedHere = first?.message.startsWith('branch: Created from') && !first.message.endsWith(`/${branch}`);
  const createdAt = isCreatedHere && first ? first.at : 0;

  const lines = async (args: readonly string[]): Promise<string[]> => (await git.attempt(args))?.split('\n') ?? [];
  const range = base ? `${base.sha}..HEAD` : 'HEAD';
  const ownCommits = once(async () => new Set(await lines(['rev-list', '--ignore-missing', range, '--'])));
  const branches = once(
    async () => new Set(await lines(['for-each-ref', '--format=%(refname:lstrip=2)', 'refs/heads'])),
  );
  const merged = once(async () => {
    const subjects = await lines([
      'log',
      '--merges',
      `--max-count=${MAX_MERGES}`,
      '--no-show-signature',
      '--format=%s',
      '--ignore-missing',
      range,
      '--',
    ]);
    return new Set([...subjects, ...reflog.map(({ message }) => message)].flatMap(mergedBy));
  });
  /** Also where a rebase gave its commits other hashes. */
  const contains = memoised(
    async (revision: string | null) =>
      revision !== null &&
      (await git.attempt([
        'rev-list',
        '-1',
        '--cherry-pick',
        '--right-only',
        '--end-of-options',
        `HEAD...${revision}`,
        '--',
      ])) === '',
  );
  // A reset discards what was committed before it.
  const hasCommitted = memoised(async (name: string) => {
    const messages = (await reflogOf(git, `refs/heads/${name}`)).map(({ message }) => message);
    return COMMIT.test(messages.find((message) => COMMIT.test(message) || RESET.test(message)) ?? '');
  });
  const headMoves = once(async () => new Set((await reflogOf(git, 'HEAD')).map(({ message }) => message)));
  const forkedAt = once(async () => {
    const fork = base && (await git.attempt(['merge-base', 'HEAD', base.sha]));
    return fork ? Number(await git.attempt(['log', '-1', '--no-show-signature', '--format=%ct', fork])) * 1000 : 0;
  });

  const belongs = async ({ branch: name, head, timestamp }: Note): Promise<boolean> => {
    const takenAt = Date.parse(timestamp);
    // A deleted branch may have had the same name.
    if (name === branch || formerNames.includes(name ?? ''))
      return takenAt >= createdAt || (await ownCommits()).has(head ?? '');
    if (takenAt < (await forkedAt())) return false;
    if (name === null) return (await headMoves()).has(`checkout: moving from ${head} to ${branch}`) && contains(head);
    if (name === base?.name) return contains(head);
    const wasMerged = (await merged()).has(name);
    return (await branches()).has(name)
      ? (wasMerged || (await hasCommitted(name))) && contains(`refs/heads/${name}`)
      : wasMerged && contains(head);
  };
  return filterAll(notes, belongs);
}
