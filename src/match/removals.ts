import type { Change, ChangedFile, FileDefinition } from '../change/change.js';
import { isCodeKind } from '../change/kinds.js';
import type { Definition } from '../change/version.js';
import { mapAll } from '../collections.js';
import type { Subject } from '../report/types.js';
import { quote } from '../text/quote.js';
import { fold } from '../text/words.js';
import { isDistinctive, lookupKey, partsOf } from './spelling.js';
import {
  contradicted,
  contradictedAt,
  type Facts,
  filesNamedBy,
  lacking,
  type Match,
  pathsOf,
  shownAt,
  UNCHECKED,
} from './types.js';

const isCode = ({ kind }: ChangedFile): boolean => isCodeKind(kind);
const isDeclaration = ({ kind }: Definition): boolean => kind === 'function' || kind === 'type';
const stillDefined = ({ file, definition }: FileDefinition): Match =>
  contradicted(`${quote(file.path)} still defines it, on line ${definition.line}`);

/** Whether the name has left one owner and lives on in another: the one that the claim gives, or a namesake with other code. */
function leftOwner({ text, details }: Subject, change: Change): boolean {
  const named = details?.owners?.[0] ?? partsOf(text).at(-2);
  const [before = [], after = []] = (['before', 'after'] as const).map((side) =>
    change.definitions(side, lookupKey(text)).map(({ file, definition }) => ({
      owner: fold(definition.owner?.name ?? ''),
      code: file[side]?.codeOf(definition),
    })),
  );
  const left = before.filter(({ owner }) => owner && !after.some((each) => each.owner === owner));
  return (
    after.length > 0 &&
    left.some(({ owner, code }) => (named ? owner === lookupKey(named) : !after.some((each) => each.code === code)))
  );
}

export async function matchRemovedName(subject: Subject, { change, search, readAtTip }: Facts): Promise<Match> {
  const key = lookupKey(subject.text);
  // It was only moved, so the claim is true and still gets no tick.
  if (leftOwner(subject, change)) return UNCHECKED;
  const named = filesNamedBy(subject, change);
  const files = named.size > 0 ? [...named] : change.files;
  const isConcerned = ({ file }: { file: ChangedFile }): boolean => (named.size > 0 ? named.has(file) : isCode(file));
  const [removed, added] = [
    change.linesWith('removed', key).filter(isConcerned),
    change.linesWith('added', key).filter(isConcerned),
  ];
  const deleted = change.definitionsOnlyIn('before', key).filter(isConcerned);
  const [first] = removed;
  const remaining = files.find((file) => isConcerned({ file }) && file.after?.has(key));
  if (first && !remaining) {
    const goneFrom = (file: ChangedFile, line: number): Match =>
      shownAt(file, line, `${quote(subject.text)} is gone from ${quote(file.path, 200)}`, true);
    const [definition] = deleted.filter((each) => each.definition.kind !== 'key' || each.file.kind === 'data');
    if (definition) return goneFrom(definition.file, definition.definition.line);
    // Only uses were taken out, so the name itself may live on in a file that the change leaves alone.
    const elsewhere = named.size > 0 ? undefined : await search(key);
    if (!elsewhere || (elsewhere.isComplete && elsewhere.paths.length === 0))
      return goneFrom(first.file, first.line.number);
    const others =
      subject.isDeclaration && !subject.isModifier && isDistinctive(subject.text)
        ? await readAtTip(elsewhere.paths)
        : [];
    const [kept] = others.flatMap(
      (file) =>
        file.after
          ?.definitionsOf(key)
          .filter(isDeclaration)
          .map((definition) => ({ file, definition })) ?? [],
    );
    return kept ? stillDefined(kept) : UNCHECKED;
  }

  const holds = (text: string): boolean => fold(text).includes(key);
  // A loosely read removal is most often of something in the name's code, or beside it.
  if (subject.certainty !== 'sure' && (first || change.editedDefinitions(key).length > 0)) return UNCHECKED;
  const count = (side: 'added' | 'removed'): number =>
    files.reduce(
      (sum, file) => sum + file[side].reduce((all, { text }) => all + fold(text).split(key).length - 1, 0),
      0,
    );
  const kept = change
    .definitions('after', key)
    .find(
      (each) =>
        isConcerned(each) && isDeclaration(each.definition) && each.definition.name === partsOf(subject.text).at(-1),
    );
  if (kept && subject.isDeclaration && !subject.isModifier && deleted.length === 0 && !subject.paths)
    return stillDefined(kept);
  const isTouched = files.some((file) => file.removed.some(({ text }) => holds(text)));
  const losesUse = (file: ChangedFile): boolean =>
    removed.filter((each) => each.file === file).length > added.filter((each) => each.file === file).length &&
    (file.before?.definitionsOf(key).length ?? 0) <= (file.after?.definitionsOf(key).length ?? 0);
  // The lines that had it were only edited or moved.
  if (
    isTouched &&
    kept &&
    !subject.isModifier &&
    deleted.length === 0 &&
    removed.length <= added.length &&
    count('removed') <= count('added') &&
    !files.some(losesUse)
  )
    return stillDefined(kept);
  const isGoneFile = change.files.some(({ status, path, oldPath }) =>
    oldPath ? holds(oldPath) && !holds(path) : status === 'deleted' && holds(path),
  );
  if (isTouched || isGoneFile || files.some((file) => file.isOpaque && (named.size > 0 || files.length === 1)))
    return UNCHECKED;
  // Something of the name's may be meant, and one that is new in this change had nothing to remove.
  const wasThere = files.some(({ before }) => before?.mentions(key));
  if (subject.isModifier && (wasThere || !files.some(({ after }) => after?.mentions(key)))) return UNCHECKED;
  const asWord = new RegExp(`(?<![\\w-])-*${(partsOf(subject.text).at(-1) ?? '').replace(/^-+|\$/g, '')}(?![\\w-])`);
  const holder = remaining ?? files.find(({ after, kind }) => kind !== 'lock' && asWord.test(after?.text ?? ''));
  // A changelog tells of removals that other changes made.
  if (holder && !isCode(holder) && /changelog|changes\.|release/i.test(holder.path)) return UNCHECKED;
  // A line that only moved from one table to another is not among the removed ones.
  if (holder && subject.details?.owners && holder.added.length > 0) return UNCHECKED;
  if (holder) return lacking(`no removed line has it, and it is still in ${quote(holder.path)}`);
  if (subject.certainty === 'unlikely') return UNCHECKED;
  const [elsewhere] = (await search(key)).paths;
  if (elsewhere) return lacking(`no removed line has it, and it is still in ${quote(elsewhere)}`);
  // What the branch itself brought and then took out, or renamed, is as absent as the claim says.
  return subject.isRenamed || subject.certainty !== 'sure' ? UNCHECKED : lacking('no removed line has it', 'doubtful');
}

/** Matches "every use is gone" against the whole commit, or the folders named. A definition is not a use. */
export async function matchNoUseLeft(subject: Subject, facts: Facts): Promise<Match> {
  const { text, paths } = subject;
  const [plain, elsewhere, named] = await Promise.all([
    matchRemovedName(subject, facts),
    facts.search(fold(text)),
    mapAll(paths ?? [], facts.findAtTip),
  ]);
  if (plain.state === 'contradicted' && subject.certainty === 'sure') return plain;
  const within = new Set(named.flat());
  const changed = facts.change.files.filter((file) => isCode(file) && file.after?.mentions(fold(text)));
  const holders = [...changed.map(({ path }) => path), ...elsewhere.paths].filter((path) => !paths || within.has(path));
  const asWord = new RegExp(`(?<![\\w$-])${text.replace(/[^\w-]/g, '\\$&')}(?![\\w-])`);
  const left = (await facts.readAtTip(holders)).flatMap((file) => {
    const defined = file.after?.definitionsOf(fold(text)).filter(isDeclaration) ?? [];
    const use = file.added.find(
      ({ code, number }) => asWord.test(code) && !defined.some(({ line }) => line === number),
    );
    return use ? { ...file, line: use.number } : [];
  });
  const [first] = left;
  return first
    ? contradictedAt(first, first.line, contradicted(`it is still used in ${pathsOf(left)}`, 'doubtful'))
    : plain;
}
