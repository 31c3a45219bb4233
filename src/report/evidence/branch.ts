import type { Evidence } from '../types.js';
import { commandOf, type OutputReader, pastedCitation, readDivergence, take, untaken } from './segment.js';

const VERBOSE =
  /^([*+] +)?(?![\da-f]{7,64} )([\w@]\S*) +([\da-f]{7,64}) (?:\(\S+\) )?(?:\[([^\s\]:]+\/[^\s\]:]+)(?: ?[:：] ?([^\]]*))?\])?/;
const BRANCH_NAME = /^[\w@][^\s~^:?*[\\]*$/;

/** `git branch -vv`, and the commands that print only the current branch's name. */
export const readBranch: OutputReader = (segment) => {
  const found: Evidence[] = [];
  const command = commandOf(segment, 'branch');
  const lines = untaken(segment);
  const isListing = command !== undefined || lines.some(({ text }) => text.startsWith('* ') && VERBOSE.exec(text)?.[4]);
  let asksName = segment.commands.some(
    ({ name, args }) =>
      args.includes('--show-current') ||
      name === 'symbolic-ref' ||
      (args.includes('--abbrev-ref') && args.includes('HEAD')),
  );
  for (const output of lines) {
    const [, marker, branch, hash, upstream, divergence = ''] = (isListing && VERBOSE.exec(output.text)) || [];
    if (hash && (command || marker || upstream)) {
      const place = take(output);
      if (!marker?.startsWith('*')) continue;
      found.push({ kind: 'head', branch, commit: pastedCitation(hash, output), ...place });
      if (upstream)
        found.push({ kind: 'proof', via: 'branch', ref: upstream, ...readDivergence(divergence), ...place });
    } else if (
      asksName &&
      BRANCH_NAME.test(output.text) &&
      !/^[\da-f]{7,}$/.test(output.text) &&
      (segment.isCode || output.block === segment.block)
    ) {
      asksName = false;
      const place = take(output);
      if (output.text !== 'HEAD')
        found.push({ kind: 'head', branch: output.text.replace(/^refs\/heads\//, ''), ...place });
    } else if (command && segment.isCode && /^\* \S+$/.test(output.text)) {
      found.push({ kind: 'head', branch: output.text.slice(2), ...take(output) });
    }
  }
  return found;
};
