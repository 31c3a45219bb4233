import { type GitCommand, operands } from '../../text/git-command.js';
import type { Evidence } from '../types.js';
import { branchOfRef, commandOf, type OutputReader, pastedCitation, take, untaken } from './segment.js';

const REF_LINE = /^([\da-f]{7,64})(?:…|\.{3})?\s+(HEAD|refs\/\S+)(?:\s+(?:[←#(✅✓]|<-).*)?$/i;
const NO_ANSWER = /^(?:fatal: |[(<[]?(?:no output|empty|nothing)[)>\]]?$)/i;

/** The branch that an `ls-remote` command asks about, if it asks about one. */
export function askedBranch(command: GitCommand): string | undefined {
  const [, pattern, more] = operands(command);
  return pattern && !more && !/[$*`]/.test(pattern) ? branchOfRef(pattern) : undefined;
}

export const readLsRemote: OutputReader = (segment) => {
  const found: Evidence[] = [];
  const command = commandOf(segment, 'ls-remote');
  const isLocalListing = !command && commandOf(segment, 'show-ref', 'for-each-ref') !== undefined;
  let isAnswered = false;
  for (const output of untaken(segment)) {
    const [, hash, ref] = REF_LINE.exec(output.text) ?? [];
    if (!hash || !ref || (ref === 'HEAD' && hash.length < 40)) continue;
    const place = take(output);
    const commit = pastedCitation(hash, output);
    isAnswered = true;
    if (ref.startsWith('refs/remotes/'))
      found.push({ kind: 'proof', via: 'rev-parse', ref: branchOfRef(ref), commit, ...place });
    else if (isLocalListing) continue;
    else if (/^refs\/pull\/\d+\/head$/.test(ref) && command?.args.includes(ref))
      found.push({ kind: 'proof', via: 'ls-remote', commit, ...place });
    else if (ref.startsWith('refs/heads/') || ref === 'HEAD')
      found.push({ kind: 'proof', via: 'ls-remote', ref: branchOfRef(ref), commit, ...place });
  }
  if (!command || isAnswered || command.args.includes('--tags')) return found;
  const rest = untaken(segment);
  const failure = rest.find((output) => NO_ANSWER.test(output.text));
  const isSilent = segment.hasPrompt && !rest.some((output) => output.block === segment.block);
  const asksAlone = segment.commands.length === 1 || !command.pipe;
  const onlyHashes = segment.hasPrompt && !command.pipe && segment.commands.length > 1 && rest.length > 0;
  if (failure || (isSilent && asksAlone) || onlyHashes) {
    const place = failure ? take(failure) : { line: segment.line, block: segment.block };
    found.push({ kind: 'proof', via: 'ls-remote', ref: askedBranch(command), failure: 'empty', ...place });
  }
  return found;
};
