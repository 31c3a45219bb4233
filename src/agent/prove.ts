import { loadConfig } from '../config/load.js';
import { askRemote, type LiveBranch } from '../git/branch.js';
import type { Checkout } from '../git/checkout.js';
import { LOG_COMMAND, proofCommands, pullCommand, pushCommands } from '../text/commands.js';
import { count, quote, short } from '../text/quote.js';
import type { Answer } from './answer.js';

/** Either the evidence, or why there can be none yet and how to fix that. */
type Proving = { branch: LiveBranch & { tip: string }; evidence: string; refusal?: undefined } | { refusal: string };

/** Takes the log and the remote proof, if HEAD is exactly what the remote has. */
export async function prove(checkout: Checkout, asked: { remote?: string; branch?: string } = {}): Promise<Proving> {
  const { git, head } = checkout;
  if (!head) return { refusal: 'This checkout has no commit yet. Commit the work, push it, and run again.' };
  if (!checkout.branch)
    return {
      refusal: 'HEAD is detached, so its work is on no branch. Create a branch for it, push that, and run again.',
    };
  const branch = await askRemote(checkout, asked);
  const { tip } = branch;
  if (tip !== head) return { refusal: await outOfStep(checkout, head, branch) };
  const log = await git.text([
    'log',
    '--format=%h %s',
    '--abbrev=7',
    '--no-show-signature',
    '--encoding=UTF-8',
    '--max-count=5',
    head,
    '--',
  ]);
  const [showHead, showRemote] = proofCommands({ remoteName: branch.remote.name, branch: branch.name });
  const transcript = [
    `$ ${LOG_COMMAND}`,
    log.trimEnd(),
    `$ ${showHead}`,
    head,
    `$ ${showRemote}`,
    `${tip}\trefs/heads/${branch.name}`,
  ];
  return { branch: { ...branch, tip }, evidence: ['```', ...transcript, '```'].join('\n') };
}

/** The block to paste under a report's claims. */
export async function proofOf(checkout: Checkout, asked: { remote?: string; branch?: string }): Promise<Answer> {
  const proving = await prove(checkout, asked);
  if (proving.refusal !== undefined) return { isRefusal: true, text: `${proving.refusal}\n` };
  const { branch, evidence } = proving;
  return { text: `Commit: \`${short(branch.tip)}\` on branch ${quote(branch.name, 250)}\n\n${evidence}\n` };
}

async function outOfStep(checkout: Checkout, head: string, { remote, name, tip, base }: LiveBranch): Promise<string> {
  const place = { remoteName: remote.name, branch: name, isDefaultBranch: !base && tip !== undefined };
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
  return `This checkout is behind: the remote's ${quote(name)} is at \`${short(tip)}\`, with ${lacking} that HEAD lacks. Update it, and run again:\n  ${pullCommand(place)}`;
}
