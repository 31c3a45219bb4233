import { operands } from '../../text/git-command.js';
import type { Evidence } from '../types.js';
import { branchOfRef, commandOf, type OutputReader, pastedCitation, take, untaken } from './segment.js';

const DESTINATION = /^To +(\S*[/:\\]\S*)$/;
const FETCH_SOURCE = /^(?:From|Von|Depuis|Desde|De|Из|来自) +\S*[/:]\S*$/;
const UPDATE =
  /^(?:[+*!=-] +)?(?:[\da-f]{4,64}\.{2,3}([\da-f]{4,64})|\[([^\]]{2,40})\]) +(\S+) +(?:->|→) +(\S+)(?: .*)?$/i;
const PORCELAIN = /^[+*!=]?\s*(\S+):(refs\/heads\/\S+)\s+(?:[\da-f]{4,64}\.{2,3}([\da-f]{4,64})|\[([^\]]{1,40})\])/i;
const NOTHING_TO_PUSH = /^Everything up[- ]to[- ]date\.?$/;
const FAILED = /^(?:error: failed to push|fatal: |remote: (?:Permission|error))/;
const CHATTER =
  /^(?:remote:|hint:|(?:Enumerating|Counting|Compressing|Writing) objects|Delta compression|Total \d|[Bb]ranch '\S+' set up to track)/;

export const readPush: OutputReader = (segment) => {
  const found: Evidence[] = [];
  const command = commandOf(segment, 'push');
  if (command?.args.some((arg) => /^(?:--dry-run|-n|--delete)$/.test(arg))) return found;
  const refspec = command && operands(command)[1]?.split(':').at(-1);
  const target = refspec && !/^HEAD$|\$/.test(refspec) ? branchOfRef(refspec.replace(/^\+/, '')) : undefined;
  let isFetch = !command && commandOf(segment, 'fetch', 'pull') !== undefined;
  for (const output of untaken(segment)) {
    const { text } = output;
    const url = DESTINATION.exec(text)?.[1];
    const update = UPDATE.exec(text);
    const porcelain = update ? null : PORCELAIN.exec(text);
    const [hash, note = '', ref] = update
      ? [update[1], update[2], update[4]]
      : [porcelain?.[3], porcelain?.[4], porcelain?.[2]];
    if (url) {
      isFetch = false;
      found.push({ kind: 'remote-url', url, via: 'push', ...take(output) });
    } else if (FETCH_SOURCE.test(text)) {
      isFetch = true;
    } else if (ref) {
      const place = take(output);
      if (isFetch || /tag|deleted/.test(note) || /^(?:origin\/|FETCH_HEAD|refs\/tags\/)/.test(ref)) continue;
      const failure = text.startsWith('!') || /rejected/.test(note) ? 'rejected' : undefined;
      found.push({
        kind: 'proof',
        via: 'push',
        ref: branchOfRef(ref),
        commit: hash ? pastedCitation(hash, output) : undefined,
        failure,
        ...place,
      });
    } else if (NOTHING_TO_PUSH.test(text) && (command || segment.isCode)) {
      found.push({ kind: 'proof', via: 'push', ref: target, ...take(output) });
    } else if (FAILED.test(text) && (command || text.startsWith('error: failed to push'))) {
      const place = take(output);
      if (!found.some((item) => item.kind === 'proof'))
        found.push({ kind: 'proof', via: 'push', ref: target, failure: 'rejected', ...place });
    } else if (CHATTER.test(text) && (command || found.length > 0)) {
      take(output);
    }
  }
  return found;
};
