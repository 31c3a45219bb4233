// A tick vouches for the whole sentence, so the change must also bear out where a name is and what it changed from.
import type { Change, ChangedFile, FileLine } from '../change/change.js';
import type { Details, Subject } from '../report/types.js';
import { identifiersOf } from '../text/words.js';
import { lookupKey, partsOf } from './spelling.js';
import { ABSENT, type Match } from './types.js';

const MAX_LINES_UP = 2000;

/** Whether a line is inside a definition of this name. Indentation finds a Rust `impl`, and the line a Go receiver. */
function isInside({ file: { after }, line: { number } }: FileLine, owner: string): boolean {
  if (!after) return false;
  const [start, end] = [after.offsetOf(number), after.offsetOf(number + 1)];
  if (after.definitionsOf(owner).some((each) => each.start < end && start < each.end)) return true;
  let depth = Number.POSITIVE_INFINITY;
  for (let at = number; at > Math.max(0, number - MAX_LINES_UP) && depth > 0; at--) {
    const text = after.code.slice(after.offsetOf(at), after.offsetOf(at + 1));
    const indent = text.search(/[^\s]/);
    if (indent === -1 || indent >= depth || /^[{)]/.test(text.slice(indent))) continue;
    if (identifiersOf(text).has(owner)) return true;
    depth = indent;
  }
  return false;
}

/** Whether the name is inside the owners that the claim gives. An owner that no changed file defines passes. */
function isInOwners({ text, details }: Subject, change: Change): boolean {
  const holds = (owner: string, kinds: readonly string[]): boolean =>
    !change
      .definitions('after', owner)
      .some(
        ({ definition: { kind, value }, file }) =>
          kinds.includes(kind) && (kind !== 'key' || (file.kind === 'data' && value === undefined)),
      ) || linesOf(lookupKey(text), change).some((line) => isInside(line, owner));
  const prefix = text.includes('/') ? undefined : partsOf(text).at(-2);
  return (
    (details?.owners ?? []).every((owner) => holds(lookupKey(owner), ['function', 'type', 'key'])) &&
    (!prefix || holds(lookupKey(prefix), ['type']))
  );
}

/** The added lines that have the name, and the first line of each of its definitions that changed further down. */
const linesOf = (key: string, change: Change): FileLine[] => [
  ...change.linesWith('added', key),
  ...change
    .editedDefinitions(key)
    .map(({ file, definition }) => ({ file, line: { number: definition.line, text: '', code: '' } })),
];

const bare = (number: string): string => number.replace(/[_,]/g, '');

/** Whether a changed line with the name has the number. With no such line, any changed line of its files counts. */
function hasNumber(side: 'added' | 'removed', number: string, key: string, change: Change): boolean {
  const own = change.linesWith(side, key).map(({ line }) => line);
  const lines = own.length > 0 ? own : change.mentioning(key).flatMap((file) => file[side]);
  return lines.some(({ code }) =>
    code.match(/\d(?:[\d._]*\d)?/g)?.some((each) => `${bare(each)}.`.startsWith(`${bare(number)}.`)),
  );
}

function followsTrend(trend: NonNullable<Details['trend']>, key: string, change: Change): boolean {
  const [now] = change.editedDefinitions(key);
  const old = now?.file.before?.definitionsOf(key).find(({ owner }) => owner?.name === now.definition.owner?.name);
  const ratio = Number(bare(now?.definition.value ?? 'none')) / Number(bare(old?.value ?? 'none'));
  return typeof trend === 'number' ? ratio === trend : trend === 'up' ? !(ratio <= 1) : !(ratio >= 1);
}

function isOnlyLocal(key: string, change: Change): boolean {
  const definitions = change.definitions('after', key).filter(({ file }) => file.kind === 'source');
  return (
    definitions.length > 0 &&
    definitions.every(({ definition: { kind, owner } }) => kind === 'variable' && owner?.kind === 'function')
  );
}

function isInFile(path: string, key: string, change: Change): boolean {
  const named = new Set<ChangedFile>(change.find(path).map(({ file }) => file));
  return named.size === 0 || change.linesWith('added', key).some(({ file }) => named.has(file));
}

/** The match, unless the change differs from a detail of the claim. Then the claim gets no tick. */
export function withDetails(match: Match, subject: Subject, change: Change): Match {
  const isOpen = subject.action === 'mentioned' && match.state === 'unchecked' && !match.limit;
  if (subject.kind !== 'name' || subject.action === 'removed' || !(match.state === 'shown' || isOpen)) return match;
  const key = lookupKey(subject.text);
  const { file, from, to, trend, isParameter } = subject.details ?? {};
  const holds =
    (isOpen || subject.action === 'present' || isInOwners(subject, change)) &&
    (!file || isInFile(file, key, change)) &&
    (!from || hasNumber('removed', from, key, change)) &&
    (!to || hasNumber('added', to, key, change)) &&
    (!trend || followsTrend(trend, key, change)) &&
    !(isParameter && isOnlyLocal(key, change));
  return holds ? match : ABSENT;
}
