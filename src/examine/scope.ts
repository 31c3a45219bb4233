import { unique } from '../collections.js';
import type { Subject } from '../report/types.js';
import type { Diff, Side, Text } from '../resolve/diff.js';
import { isDocumentPath, isLockPath, isSourcePath, isTestPath, isToolingPath } from '../text/file-kinds.js';
import { count, listed, quote } from '../text/quote.js';
import { finderAtTip, type Grounds } from './grounds.js';
import { type Examiner, type Outcome, UNKNOWN } from './outcome.js';
import { withoutInlineTests } from './tests.js';

const SHOWN: Outcome = { state: 'shown' };
/** Comments, docstrings and string literals, in the usual syntaxes. */
const WORDS_IN_CODE =
  /"""[\s\S]*?"""|'''[\s\S]*?'''|\/\*[\s\S]*?(?:\*\/|$)|<!--[\s\S]*?(?:-->|$)|"(?:\\.|[^"\\\n]){0,2000}"|'(?:\\.|[^'\\\n]){0,2000}'|`[^`]*`|(?:\/\/|#(?![[a-z])|-- ).*|\s+/g;

function changesCode({ before, after }: Text, countsTests: boolean): boolean {
  const codeOf = (side: Side): string =>
    (countsTests ? side.text : withoutInlineTests(side)).replace(WORDS_IN_CODE, '');
  return codeOf(before) !== codeOf(after);
}

const changed = (paths: readonly string[], what: string): string =>
  `it ${what} ${listed(unique(paths).map((path, at) => (at < 3 ? quote(path) : path)))}`;

async function onlyDocuments({ text }: Subject, diff: Diff): Promise<Outcome> {
  const isBeyond = (path: string): boolean => !isDocumentPath(path) && !(text === 'no code' && isTestPath(path));
  if (!diff.files.some(({ path }) => isBeyond(path))) return SHOWN;
  if (!diff.files.some(({ path }) => isBeyond(path) && isSourcePath(path))) return UNKNOWN;
  const { read, limit } = await diff.texts();
  const code = read
    .filter((file) => isBeyond(file.path) && isSourcePath(file.path) && changesCode(file, text !== 'no code'))
    .map(({ path }) => path);
  if (code.length === 0) return { state: 'unknown', limit };
  return {
    state: 'false',
    holds: changed(code, 'changes code in'),
    isDoubtful: code.every((path) => isTestPath(path) || isToolingPath(path)),
  };
}

function onlyNamed({ paths = [] }: Subject, diff: Diff): Outcome {
  const named = new Set(paths.flatMap(diff.find));
  const others = diff.files.filter((file) => !named.has(file)).map(({ path }) => path);
  if (others.length === 0) return SHOWN;
  const isDoubtful = others.every((path) => isTestPath(path) || isDocumentPath(path) || isLockPath(path));
  return { state: 'false', holds: changed(others, 'also changes'), isDoubtful };
}

async function leftAlone({ paths = [] }: Subject, diff: Diff, { report }: Grounds): Promise<Outcome> {
  const touched = paths.filter((path) => diff.find(path).length > 0);
  if (touched.length === 0) return SHOWN;
  const meant: string[] = [];
  for (const path of touched) {
    const files = diff.find(path).map((file) => file.path);
    // A short name may mean another file of that name, which is untouched.
    const isExact = files.some((file) => file === path || (path.endsWith('/') && file.startsWith(path)));
    if (isExact || (await finderAtTip(report))(path).every((file) => files.includes(file))) meant.push(...files);
  }
  return meant.length > 0 ? { state: 'false', holds: changed(meant, 'changes') } : UNKNOWN;
}

/** A reply speaks of the commits that it gives, and a description of the branch. It is true if it fits either. */
async function fitsEither(grounds: Grounds, fits: (diff: Diff) => Promise<Outcome> | Outcome): Promise<Outcome> {
  const { own, whole, cited, report } = grounds;
  const nearest = own ?? (report.source.kind === 'description' || report.source.kind === 'stdin' ? undefined : cited);
  const first = await fits(await (nearest ?? whole)());
  if (first.state !== 'false') return first;
  const second = nearest ? await fits(await whole()) : first;
  const isOfPart = !nearest && report.source.kind !== 'description' && report.source.kind !== 'stdin';
  return second.state === 'false' ? { ...first, isDoubtful: first.isDoubtful || isOfPart } : second;
}

export const examineScope: Examiner = (subject, grounds) =>
  fitsEither(grounds, (diff) => {
    if (diff.files.length === 0) return UNKNOWN;
    if (subject.action === 'unchanged') return leftAlone(subject, diff, grounds);
    return subject.paths ? onlyNamed(subject, diff) : onlyDocuments(subject, diff);
  });

export const examineCount: Examiner = ({ text, amount = 0, action }, grounds) =>
  fitsEither(grounds, async (diff) => {
    const files = new Map(diff.files.map((file) => [file.path, file]));
    const sizeOf = (pick: (file: Diff['files'][number]) => boolean): number => [...files.values()].filter(pick).length;
    if (text === 'files') {
      // Git counts a rename once, and a handoff may or may not have been counted.
      const least =
        files.size -
        Math.min(
          sizeOf(({ before }) => !before),
          sizeOf(({ after }) => !after),
        );
      const fits = amount <= files.size + 1 && (action !== 'only' || amount >= least);
      return fits ? SHOWN : { state: 'false', holds: `it changes ${count(files.size, 'file')}` };
    }
    const { read, limit } = await diff.texts();
    const diffs = read.map((file) => file.diff());
    if (limit || diffs.includes(undefined)) return { state: 'unknown', limit };
    const side = text === 'added lines' ? 'added' : 'removed';
    const lines = diffs.reduce((sum, each) => sum + (each?.[side].length ?? 0), 0);
    const mayBeRenamed = sizeOf(({ before }) => !before) > 0 && sizeOf(({ after }) => !after) > 0 && amount < lines;
    // Two diff algorithms rarely agree to the line.
    const fits = Math.abs(lines - amount) <= 3 + 0.1 * lines || mayBeRenamed;
    return fits
      ? SHOWN
      : { state: 'false', holds: `it ${side === 'added' ? 'adds' : 'removes'} ${count(lines, 'line')}` };
  });
