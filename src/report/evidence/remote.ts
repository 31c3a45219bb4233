import type { Evidence } from '../types.js';
import { type OutputReader, take, untaken } from './segment.js';

const LISTED = /^[\w.-]+\s+(\S+) \((?:fetch|push)\)(?: \[\S+\])?$/;

/** `git remote -v` and `git remote get-url`. */
export const readRemote: OutputReader = (segment) => {
  const asksUrl = segment.commands.some(({ name, args }) => name === 'remote' && args[0] === 'get-url');
  return untaken(segment).flatMap((output): Evidence[] => {
    const url = LISTED.exec(output.text)?.[1] ?? (asksUrl ? /^\S*[/:]\S*\/\S+$/.exec(output.text)?.[0] : undefined);
    return url ? [{ kind: 'remote-url', url, via: 'remote', ...take(output) }] : [];
  });
};
