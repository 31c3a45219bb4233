import { loadConfig } from '../check/config.js';
import { askRemote, type LiveBranch } from '../git/branch.js';
import type { Checkout } from '../git/checkout.js';
import { addressOf } from '../git/remotes.js';
import { LOG_COMMAND, PULL_COMMAND, proofCommands, pushCommands } from '../text/commands.js';
import { count, quote, short } from '../text/quote.js';
import type { Answer } from './answer.js';

/** Either the evidence, or why there can be none yet and how to fix that. */
type ProofAttempt =
  | { branch: LiveBranch & { tip: string }; evidence: string; refusal?: undefined }
  | { refusal: string; branch?: LiveBranch };

/** Takes the log and the remote proof, if HEAD is exactly what the remote has. */
export async function prove(
  checkout: Checkout,
  asked: { remote?: string; branch?: string } = {},
): Promise<ProofAttempt> {
  const { head } = checkout;
  if (!head) return { refusal: 'This checkout has no commit yet. Commit the work, push it, and run again.' };
  if (!checkout.branch)
    return {
      refusal: 'HEAD is detached, so its work is on no branch. Create a branch for it, push that, and run again.',
    };
  const branch = await askRemote(checkout, asked);
  const { tip } = branch;
  if (tip !== head) return { refusal: await outOfStep(checkout, head, branch), branch };
  const pushed = { ...branch, tip };
  return { branch: pushed, evidence: await evidenceAt(checkout, pushed) };
}

/** The log and the remote's answer for a pushed tip, with HEAD where that is the same commit. */
export async function evidenceAt(
  { git, head }: Checkout,
  { remote, name, tip }: LiveBranch & { tip: string },
): Promise<string> {
  const log = await git.text([
    'log',
    '--format=%h %s',
    '--abbrev=7',
    '--no-show-signature',
    '--encoding=UTF-8',
    '--max-count=5',
    tip,
    '--',
  ]);
  const [showHead, showRemote] = proofCommands({ remoteName: addressOf(remote), branch: name });
  const transcript = [
    `$ ${LOG_COMMAND}${tip === head ? '' : ` ${short(tip)}`}`,
    log.trimEnd(),
    ...(tip === head ? [`$ ${showHead}`, tip] : []),
    `$ ${showRemote}`,
    `${tip}\trefs/heads/${name}`,
  ];
  return ['```', ...transcript, '```'].join('\n');
}

/** The block to paste under a report's claims. */
export async function proofOf(checkout: Checkout, asked: { remote?: string; branch?: string }): Promise<Answer> {
  const proving = await prove(checkout, asked);
  if (proving.refusal !== undefined) return { isRefusal: true, text: `${proving.refusal}\n` };
  const { branch, evidence } = proving;
  return { text: `Commit: \`${short(branch.tip)}\` on branch ${quote(branch.name, 250)}\n\n${evidence}\n` };
}

async function outOfStep(checkout: Checkout, head: string, { remote, name, tip, base }: LiveBranch): Promise<string> {
  const place = { remoteName: addressOf(remote), branch: name, isDefaultBranch: !base && tip !== undefined };
  const [command] = checkout.branch === name ? pushCommands(place) : [];
  const push = command
    ? `Push, and run again:\n  ${command}`
    : `Push ${quote(checkout.branch ?? '')} to it if the work belongs there, and run again.`;
  if (!tip) return `The remote has no branch ${quote(name)}. ${push}`;
  const counts = await checkout.git.attempt(['rev-list', '--left-right', '--count', `${head}...${tip}`, '--']);
  const [ahead = 0, behind = 0] = counts?.split('\t').map(Number) ?? [];
  const surplus = `HEAD has ${count(ahead, 'commit')} that the remote's ${quote(name)} lacks`;
  if (ahead > 0 && behind > 0)
    return `${surplus}, and lacks ${behind} of its own. If you rewrote those, a force push with a lease replaces them. Otherwise merge them in first. This shows both sides:\n  git log --oneline --left-right HEAD...${short(tip)}`;
  if (ahead > 0 && !base && (await loadConfig(checkout.root)).guard)
    return `${surplus}, and that is the default branch. Create a branch for the work, push that, and run again.`;
  if (ahead > 0) return `${surplus}. ${push}`;
  const lacking = counts ? count(behind, 'commit') : 'commits';
  return `This checkout is behind: the remote's ${quote(name)} is at \`${short(tip)}\`, with ${lacking} that HEAD lacks. Update it, and run again:\n  ${PULL_COMMAND}`;
}
