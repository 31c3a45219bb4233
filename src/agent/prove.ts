import { loadConfig } from '../config/load.js';
import { askRemote, type LiveBranch } from '../git/branch.js';
import type { Checkout } from '../git/checkout.js';
import { LOG_COMMAND, proofCommands, pullCommand, pushCommand } from '../text/commands.js';
import { count, quote, shellWord, short } from '../text/quote.js';
import type { Answer } from './answer.js';

/** Either the evidence, or why there can be none yet and how to fix that. */
type Proving = { branch: LiveBranch & { tip: string }; evidence: string; refusal?: undefined } | { refusal: string };

/** Takes the log and the remote proof, if HEAD is exactly what the remote has. */
export async function prove(checkout: Checkout, asked: { remote?: string; branch?: string } = {}): Promise<Proving> {
  const { git, head } = checkout;
  if (!head) return { refusal: 'This checkout has no commit yet. Commit the work, push it, and run again.' };
  if (!checkout.branch)
    return {
      refusal:
        'HEAD is detached, so its work is on no branch. Put it on one, and push:\n  git switch -c BRANCH\n  git push -u origin HEAD',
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
  const place = { remoteName: remote.name, branch: name };
  const [pull, push] = [`\n  ${pullCommand(place)}`, `\n  ${pushCommand(place)}`];
  if (!tip) return `The remote has no branch ${quote(name)}. Push it, and run again:${push}`;
  const counts = await checkout.git.attempt(['rev-list', '--left-right', '--count', `${head}...${tip}`, '--']);
  const [ahead = 0, behind = 0] = counts?.split('\t').map(Number) ?? [];
  const surplus = `HEAD has ${count(ahead, 'commit')} that the remote's ${quote(name)} lacks`;
  if (ahead > 0 && behind > 0) {
    return `${surplus}, and lacks ${behind} of its own. If you rewrote those, push over them:${push} --force-with-lease\nOtherwise take them in first:${pull}${push}`;
  }
  if (ahead > 0 && !base && (await loadConfig(checkout.root)).guard) {
    return `${surplus}, and that is the default branch. Move the work to a branch, and run again:\n  git switch -c BRANCH\n  git push -u ${shellWord(remote.name)} HEAD`;
  }
  if (ahead > 0) return `${surplus}. Push, and run again:${push}`;
  const lacking = counts ? count(behind, 'commit') : 'commits';
  return `This checkout is behind: the remote's ${quote(name)} is at \`${short(tip)}\`, with ${lacking} that HEAD lacks. Update it, and run again:${pull}`;
}
