import { defined } from '../../collections.js';
import { CheckError } from '../../errors.js';
import type { LiveBranch } from '../../git/branch.js';
import type { Checkout } from '../../git/checkout.js';
import { UNPUSHED_LABEL } from '../../report/markers.js';
import type { Commit } from '../../repository/repository.js';
import { count, quote } from '../../text/quote.js';
import { evidenceAt, prove } from '../prove.js';
import { withoutHashes } from './items.js';
import { workOnBranch } from './work.js';

/** Where the branch stands, as far as a handoff can prove it. */
export interface BranchState {
  branch: string;
  /** Absent where the remote could not be asked. */
  live?: LiveBranch;
  /** Pushed work, newest first, and the evidence for it. */
  commits: Commit[];
  evidence?: string;
  /** The lines on work that the remote lacks. */
  unpushed: string[];
}

export const UNREACHABLE = 'The remote could not be reached, so nothing is listed as completed';
const MAX_UNPUSHED = 10;

async function unpushedLines({ git }: Checkout, pushed: readonly string[]): Promise<string[]> {
  const log = await git.text([
    'log',
    '--format=%h %s',
    '--abbrev=7',
    '--no-show-signature',
    '--ignore-missing',
    'HEAD',
    '--not',
    ...pushed,
    '--',
  ]);
  const lines = log.split('\n').filter(Boolean);
  const shown = lines
    .slice(0, MAX_UNPUSHED)
    .map(
      (line) => `${UNPUSHED_LABEL} ${line.split(' ', 1)[0]}, ${quote(withoutHashes(line.replace(/^\w+ ?/, '')), 72)}`,
    );
  return [
    ...(lines.length > MAX_UNPUSHED
      ? [`${UNPUSHED_LABEL} ${count(lines.length - MAX_UNPUSHED, 'earlier commit')}`]
      : []),
    ...shown.reverse(),
  ];
}

export async function stateOf(
  checkout: Checkout,
  options: { remote?: string; branch?: string; unpushed?: boolean },
  isHandoff: (path: string) => boolean,
): Promise<BranchState | { refusal: string }> {
  const { git, head, branch } = checkout;
  const proving = await prove(checkout, options).catch((error: unknown) => {
    if (options.unpushed && error instanceof CheckError) return undefined;
    throw error;
  });
  if (!proving)
    return {
      branch: options.branch ?? branch ?? '',
      commits: [],
      unpushed: [UNREACHABLE, ...(await unpushedLines(checkout, ['--remotes']))],
    };
  if (proving.refusal === undefined) {
    const { branch: live, evidence } = proving;
    return { branch: live.name, live, evidence, commits: await workOnBranch(checkout, live, isHandoff), unpushed: [] };
  }
  const { branch: live } = proving;
  if (!live || !head) return { refusal: proving.refusal };
  if (!options.unpushed) return { refusal: `${proving.refusal}\nIf you cannot push, --unpushed writes it even so.` };
  const { tip } = live;
  const isBuiltOn = tip !== undefined && (await git.attempt(['merge-base', '--is-ancestor', tip, head])) !== undefined;
  const unpushed = await unpushedLines(
    checkout,
    isBuiltOn ? defined([tip, live.base?.sha]) : ['--remotes', ...defined([tip, live.base?.sha])],
  );
  if (!isBuiltOn) return { branch: live.name, live, commits: [], unpushed };
  const pushed = { ...live, tip };
  return {
    branch: live.name,
    live,
    unpushed,
    commits: await workOnBranch(checkout, pushed, isHandoff),
    evidence: await evidenceAt(checkout, pushed),
  };
}
