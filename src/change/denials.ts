import { isLiteral, literalOf, quoteCode, quoteValue } from '../text/literals.js';
import { quote } from '../text/quote.js';
import { fold } from '../text/words.js';
import type { Change, ChangedFile } from './change.js';
import type { Line } from './lines.js';
import { type Notable, notableChanges } from './notable.js';
import { ASSERTION, type Test, testChanges } from './tests.js';

// What a change holds against "the tests are unchanged", "no behaviour change" and the like.
const LITERAL = /"[^"]*"|'[^']*'|(?<![\w.])-?\d[\d._]*|\b(?:true|false)\b/gi;
const THROWS = /\b(?:throw(?: new)?|raise)\s+([A-Z][\w.:]*)|\b(panic|bail|revert)!?\(/;

/** The tests in which an assertion keeps its form and has another literal. */
function changedExpectations(change: Change): Notable[] {
  const formOf = ({ code }: Line): string => code.replace(LITERAL, '');
  const assertionsOf = ({ file, definition: { start, end } }: Test, side: 'added' | 'removed'): Line[] => {
    const version = side === 'added' ? file.after : file.before;
    const [first = 0, last = 0] = [start, end].map((offset) => version?.lineAt(offset));
    return file[side].filter(
      (line) => first <= line.number && line.number <= last && line.code.search(ASSERTION) !== -1,
    );
  };
  const valuesOf = ({ code }: Line): string => String(code.match(LITERAL)).replaceAll("'", '"');
  return testChanges(change).kept.flatMap(({ before, after }): Notable[] => {
    const old = before.body === after.body ? [] : assertionsOf(before, 'removed');
    const line = (old.length > 0 ? assertionsOf(after, 'added') : []).find(
      (now) =>
        old.some((each) => formOf(each) === formOf(now)) && !old.some((each) => valuesOf(each) === valuesOf(now)),
    );
    const { name } = after.definition;
    const detail = `changes what ${quote(name, 60)} expects`;
    return line ? [{ kind: 'tests', file: after.file, line: line.number, detail, names: [name] }] : [];
  });
}

type Difference = Omit<Notable, 'kind' | 'names'>;

function changedConstants(file: ChangedFile): Difference[] {
  const lines = new Set(file.added.map(({ number }) => number));
  return (file.after?.definitions ?? []).flatMap(({ name, kind, owner, value = '', line }) => {
    if (kind !== 'variable' || owner?.kind === 'function' || !lines.has(line) || !isLiteral(value)) return [];
    const old = file.before?.definitionsOf(fold(name)).filter((each) => each.owner?.name === owner?.name) ?? [];
    const from = old.length === 1 ? (old[0]?.value ?? '') : '';
    return isLiteral(from) && literalOf(from) !== literalOf(value)
      ? { file, line, detail: `changes ${quote(name)} from ${quoteValue(name, from)} to ${quoteValue(name, value)}` }
      : [];
  });
}

/** The removed `throw` lines, except those whose error is still thrown on an added line. */
function removedThrows(sources: readonly ChangedFile[]): Difference[] {
  const thrownBy = ({ code }: Line): string | undefined => THROWS.exec(code)?.slice(1).find(Boolean);
  const still = new Set(sources.flatMap(({ added }) => added.map(thrownBy))).add(undefined);
  return sources.flatMap((file) =>
    file.removed
      .filter((line) => file.status !== 'deleted' && !still.has(thrownBy(line)))
      .map((line) => ({ file, line: line.number, isRemoved: true, detail: `no longer has ${quoteCode(line.code)}` })),
  );
}

/** The changes that contradict a denial such as "no new dependencies". Those against "behaviour" are all minor. */
export function againstDenial(denied: string, change: Change): Difference[] {
  if (denied === 'behaviour') {
    const sources = change.files.filter(({ kind }) => kind === 'source');
    const found = [...removedThrows(sources), ...sources.flatMap(changedConstants), ...changedExpectations(change)];
    return found.map((each) => ({ ...each, isMinor: true }));
  }
  const ofKind = (wanted: string): Notable[] =>
    notableChanges(change).filter(({ kind, how }) => kind === wanted && how !== 'downgraded');
  return denied === 'test edits' ? [...changedExpectations(change), ...ofKind('tests')] : ofKind(denied);
}
