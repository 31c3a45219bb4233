import type { Checkout } from '../../git/checkout.js';
import type { Result } from '../../judge/result.js';
import { count, excerpt, listed, quote, short } from '../../text/quote.js';
import { maskSecrets } from '../../text/secrets.js';
import { isPrivate, type Note, readNotes } from '../records/notes.js';
import { isInWorktree, lastTurn } from '../records/turns.js';
import { uncommittedWork } from '../uncommitted.js';

const MAX_LISTED = 30;

const bullets = (title: string, items: readonly string[]): string[] =>
  items.length > 0
    ? [
        title,
        ...items.slice(0, MAX_LISTED).map((item) => `  ${excerpt(item, 200)}`),
        ...(items.length > MAX_LISTED ? [`  and ${items.length - MAX_LISTED} more`] : []),
      ]
    : [];

/** The commits and files between a checkpoint and this checkout. */
export async function changesSince(
  checkout: Checkout,
  checkpoint: string | undefined,
): Promise<{ commits: string[]; lines: string[] }> {
  if (!checkpoint) return { commits: [], lines: [] };
  const { git } = checkout;
  const [log, diff, uncommitted] = await Promise.all([
    git.attempt(['log', '--format=%H %s', '--no-show-signature', `${checkpoint}..HEAD`, '--']),
    git.attempt(['diff', '--name-only', '-z', '--no-renames', `${checkpoint}...HEAD`, '--'], { mayFetch: true }),
    uncommittedWork(checkout),
  ]);
  if (log === undefined)
    return {
      commits: [],
      lines: [
        `The checkpoint \`${short(checkpoint)}\` is not in this checkout. Run \`git fetch\`, with \`--unshallow\` in a shallow clone, and run again.`,
      ],
    };
  const commits = log.split('\n').filter(Boolean);
  const lines = [
    ...bullets(
      `${count(commits.length, 'commit')} after ${short(checkpoint)}:`,
      commits.map((line) => line.replace(/^(\w{7})\w+/, '$1')),
    ),
    ...bullets('Files that they change:', diff?.split('\0').filter(Boolean) ?? []),
    ...bullets('Uncommitted:', uncommitted),
  ];
  return {
    commits: commits.map((line) => line.slice(0, line.indexOf(' '))),
    lines: lines.length > 0 ? lines : ['Nothing has changed.'],
  };
}

/** Lists the notes taken since the handoff. A checkout resets file times, so a note's commit counts too. */
export function notesSince(checkout: Checkout, commits: readonly string[], writtenAt: number): string[] {
  const isSince = ({ head, timestamp }: Note): boolean =>
    commits.includes(head ?? '') || Date.parse(timestamp) >= Math.floor(writtenAt);
  // No handoff carries a private note, so this is the only place to read one.
  const notes = readNotes(checkout).filter(
    (note) => isSince(note) || (isPrivate(note) && note.branch === checkout.branch),
  );
  const lines = notes.slice(-MAX_LISTED).map((note) => {
    const { type, tags, agent, branch, text } = note;
    const labels = [
      type,
      isPrivate(note) && 'private',
      ...tags,
      agent && `by ${agent}`,
      branch !== checkout.branch && `on ${branch ?? 'a detached HEAD'}`,
    ];
    return `- [${labels.filter(Boolean).join(', ')}] ${maskSecrets(text).replaceAll('\n', '\n  ')}`;
  });
  return notes.length > MAX_LISTED
    ? [`(${count(notes.length - MAX_LISTED, 'older note')} not shown)`, ...lines]
    : lines;
}

export async function behindRemote(
  { git }: Checkout,
  { head, branch }: Pick<Result, 'head' | 'branch'>,
): Promise<string[]> {
  const hasTip = head === undefined || (await git.attempt(['merge-base', '--is-ancestor', head, 'HEAD'])) !== undefined;
  return hasTip
    ? []
    : [
        `This checkout is behind: the remote has ${quote(branch ?? '')} at \`${short(head ?? '')}\`. Pull before you trust what you read here.`,
      ];
}

export function lastTurnDifferences(checkout: Checkout): string[] {
  const turn = lastTurn(checkout);
  if (!turn) return [];
  const branchName = (branch?: string | null): string => (branch ? quote(branch, 200) : 'a detached HEAD');
  const differences = [
    isInWorktree(turn, checkout)
      ? ''
      : `It ran in another directory: ${quote(turn.cwd, 300)}, not ${quote(checkout.root, 300)}.`,
    (turn.branch ?? undefined) === checkout.branch
      ? ''
      : `It ran on another branch: ${branchName(turn.branch)}, not ${branchName(checkout.branch)}.`,
    (turn.head ?? undefined) === checkout.head
      ? ''
      : `It ended at another head: \`${short(turn.head ?? 'none')}\`, not \`${short(checkout.head ?? 'none')}\`.`,
  ].filter(Boolean);
  const left =
    turn.changed_files.length > 0
      ? [
          `It left uncommitted: ${listed(
            turn.changed_files.map((path) => quote(path)),
            10,
          )}.`,
        ]
      : [];
  return differences.length > 0 ? [...differences, ...left] : [];
}
