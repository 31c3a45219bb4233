import type { Change, ChangedFile, FileDefinition, FileLine } from '../change/change.js';
import { isTrivial, stubReason } from '../change/stubs.js';
import { testChanges } from '../change/tests.js';
import type { Subject } from '../report/types.js';
import { isSourcePath } from '../text/file-kinds.js';
import { isLiteral, quoteValue } from '../text/literals.js';
import { listed, quote } from '../text/quote.js';
import { fold, identifiersOf } from '../text/words.js';
import { matchNoUseLeft, matchRemovedName } from './removals.js';
import { isDistinctive, lookupKey, partsOf } from './spelling.js';
import {
  type ClaimContext,
  contradicted,
  contradictedAt,
  type Facts,
  filesNamedBy,
  type Match,
  type Matcher,
  shownAt,
  UNCHECKED,
} from './types.js';
import { isTypeName } from './unread.js';
import { matchUnshown } from './unshown.js';

const isProduct = ({ file }: { file: ChangedFile }): boolean => file.kind === 'source' || file.kind === 'data';

export const matchName: Matcher = (subject, facts, context) => {
  if (subject.action === 'removed') return (subject.isEverywhere ? matchNoUseLeft : matchRemovedName)(subject, facts);
  if (subject.action === 'present') return matchPresent(subject, facts);
  const shown = subject.action === 'mentioned' ? undefined : findShown(subject, facts.change, context);
  return shown ?? matchUnshown(subject, facts);
};

function findShown(subject: Subject, change: Change, { claim, report }: ClaimContext): Match | undefined {
  const key = lookupKey(subject.text);
  const places = filesNamedBy(subject, change);
  const owner = subject.text.includes('/') ? undefined : partsOf(subject.text).at(-2);
  const fits = ({ file }: { file: ChangedFile }): boolean =>
    (places.size > 0
      ? places.has(file)
      : isProduct({ file }) || (file.kind === 'test' && claim.subjects.some(({ kind }) => kind === 'tests'))) &&
    (!owner || fold(file.path).includes(fold(owner)) || file.after?.mentions(fold(owner)) === true);
  const isNewTest = ({ definition }: FileDefinition): boolean =>
    testChanges(change).added.some((test) => test.definition === definition && test.skipped !== 'yes');
  // What some file imports is code, so a key or a string of the same name does not stand for it.
  const name = partsOf(subject.text).at(-1) ?? '';
  const isImported = change.files.some(({ after }) => after?.imports.some(({ names }) => names.includes(name)));
  const wanted = isImported ? { ...subject, isDeclaration: true } : subject;
  const fresh = change
    .definitionsOnlyIn('after', key)
    .filter((each) => (fits(each) || (each.file.kind === 'test' && isNewTest(each))) && canBe(wanted, each))
    .sort((one, other) => rankOf(one) - rankOf(other));
  const edited =
    subject.action === 'changed'
      ? change.editedDefinitions(key).filter((each) => fits(each) && canBe(subject, each))
      : [];
  const definitions = [...fresh, ...edited];
  const [first] = definitions;
  if (first) {
    const stubs = definitions.map(({ file, definition }) => file.after && stubReason(file.after, definition));
    const real = definitions[stubs.indexOf(undefined)];
    if (real && (stubs[0] === undefined || real.definition.body)) {
      const isTest = real.file.kind === 'test' && isNewTest(real);
      if (real.file.after && isTrivial(real.file.after, real.definition, isTest)) return UNCHECKED;
      const { name, line, value } = real.definition;
      // What an edit makes a function do is not known.
      const fact = fresh.includes(real)
        ? `is ${isTest ? 'a new test' : 'new'}`
        : value && isLiteral(value) && `is now ${quoteValue(name, value)}`;
      return shownAt(real.file, line, fact ? `${quote(name)} ${fact}` : undefined);
    }
    const isAdmitted = report.parsed.statements.some(
      ({ line, names, flags }) =>
        flags.has('stub') &&
        (line === claim.line || names.length === 0 || names.some((name) => lookupKey(name) === key)),
    );
    return isAdmitted
      ? UNCHECKED
      : contradictedAt(
          first.file,
          first.definition.line,
          contradicted(`${stubs[0]}, in ${quote(first.file.path)}`, 'sure', 'unfinished-code'),
        );
  }
  const everywhere = change.linesWith('added', key);
  const lines = everywhere.filter(fits);
  const isNewName = !change.files.some(
    ({ before, kind }) => kind !== 'document' && kind !== 'lock' && before?.has(key),
  );
  const use = places.size > 0 && !subject.isDeclaration ? lines.find((each) => isNewUse(each, key, change)) : undefined;
  if (use)
    return shownAt(use.file, use.line.number, `${quote(subject.text)} has a new use in ${quote(use.file.path, 200)}`);
  const intro = isNewName && !wanted.isDeclaration ? introduction(lines, subject.text, everywhere) : undefined;
  if (intro)
    return shownAt(intro.file, intro.line.number, `${quote(subject.text)} is new in ${quote(intro.file.path, 200)}`);
  const [edit] = lines;
  const isEditedUse =
    subject.action === 'changed' &&
    !isNewName &&
    change.definitions('after', key).length === 0 &&
    !subject.isDeclaration &&
    isDistinctive(subject.text);
  return isEditedUse && edit ? shownAt(edit.file, edit.line.number) : undefined;
}

const RANKS = ['type', 'function', 'test', 'suite', 'variable', 'parameter', 'key'];
const rankOf = ({ definition, file }: FileDefinition): number =>
  RANKS.indexOf(definition.kind) + (definition.body ? 0 : 0.5) + (file.kind === 'test' ? RANKS.length : 0);

/** Whether a definition can be the claimed one. An alias, as in `const load = require(…)`, cannot. */
function canBe({ isDeclaration, text }: Subject, { definition, file }: FileDefinition): boolean {
  const { kind, value = '', owner, name } = definition;
  const isLocal = kind === 'parameter' || kind === 'key' || (kind === 'variable' && owner?.kind === 'function');
  if (isLocal && (isDeclaration || (isTypeName(text) && kind === 'key' && file.path.endsWith('.json')))) return false;
  // A header or a typings file only announces a function.
  const code = file.after?.code.slice(definition.nameStart, definition.end) ?? '';
  if (
    /\.(?:h\w*|cuh|d\.[cm]?ts|pyi)$/.test(file.path) &&
    /^[\w~]+(?:<.*>)?\s*\(/.test(code) &&
    (!definition.body || file.path.endsWith('.pyi')) &&
    !/=\s*0;$/.test(code)
  )
    return false;
  if (text.startsWith('/')) return name.includes('/');
  const isAlias =
    kind !== 'parameter' &&
    fold(value.split('(')[0] ?? '')
      .split(/[^a-z\d]/)
      .includes(fold(name));
  const isImported = file.after?.imports.some(({ names }) => names.some((each) => fold(each) === fold(name)));
  // `const quotaTable = …` is no definition of `QuotaTable`.
  const isOtherCase = isTypeName(text) && /^[a-z_]/.test(name) && kind !== 'function';
  return !isAlias && !isImported && !isOtherCase && !value.startsWith('require(');
}

const isImportLine = ({ file, line }: FileLine): boolean =>
  file.after?.imports.some(
    ({ start, end }) =>
      start < (file.after?.offsetOf(line.number + 1) ?? 0) && end > (file.after?.offsetOf(line.number) ?? 0),
  ) ?? false;

function isNewUse(each: FileLine, key: string, change: Change): boolean {
  const count = (side: 'added' | 'removed'): number =>
    change.linesWith(side, key).filter(({ file }) => file === each.file).length;
  return !isImportLine(each) && count('added') > count('removed');
}

/** The line that introduces a name with no definition: a string for a flag, route or key, or any unparsed code. */
function introduction(lines: readonly FileLine[], text: string, all: readonly FileLine[]): FileLine | undefined {
  const name = (partsOf(text).at(-1) ?? text).replace(/[^\w-]/g, '\\$&');
  const asFile = new RegExp(`\\b${name}\\.\\w+`, 'g');
  if (all.some(({ line }) => line.code.match(asFile)?.some(isSourcePath))) return undefined;
  const asString = new RegExp(`["'\`](?:[^"'\`]*[ /,|.:=-])?${name}(?![\\w-])[^"'\`]*["'\`]`);
  const asIdentifier = new RegExp(`(?<![\\w-])${name}(?![\\w-])`);
  const asUse = new RegExp(`[.=(,:<] ?${name}\\b|(?:return|new|is|as) ${name}\\b|^${name}[.(]`);
  const isBare = ({ line: { code } }: FileLine): boolean =>
    asIdentifier.test(code.replace(/"[^"]*"|'[^']*'|`[^`]*`/g, ''));
  const isUsedAsCode = all.some(
    (each) => (each.file.kind === 'source' || each.file.kind === 'test') && (isBare(each) || isImportLine(each)),
  );
  const isInSource = all.some(({ file }) => file.kind === 'source');
  return lines.find((each) => {
    const { file, line } = each;
    if (isImportLine(each)) return false;
    if (asString.test(line.code)) return !isUsedAsCode;
    if (file.kind !== 'source') return !isInSource;
    // A file whose definitions the patterns can see would have shown this one.
    const showsDefinitions = file.after?.definitions.some(({ kind }) => kind === 'function' || kind === 'type');
    return file.after?.isInGap(line.number) === true && !(showsDefinitions && asUse.test(line.code));
  });
}

/** Matches a name said to exist already. It need not be in the change, so only a named file can refute it. */
async function matchPresent({ text, paths }: Subject, { findAtTip, readAtTip, change }: Facts): Promise<Match> {
  const key = lookupKey(text);
  const files = paths
    ? await readAtTip((await Promise.all(paths.map(findAtTip))).flat())
    : change.files.filter((file) => isProduct({ file }));
  for (const file of files) {
    const line =
      file.after?.definitionsOf(key)[0]?.line ??
      (paths && file.added.find(({ code }) => identifiersOf(code).has(key))?.number);
    if (line) return shownAt(file, line, `${quote(text)} is in ${quote(file.path, 200)}`);
  }
  if (!paths || files.some(({ after }) => !after || after.mentions(key))) return UNCHECKED;
  const named = listed(paths.map((path) => quote(path)));
  return contradicted(files.length > 0 ? `${named} does not have it` : `the branch has no file ${named}`);
}
