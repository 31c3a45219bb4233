import type { Change, ChangedFile } from '../change/change.js';
import type { Subject } from '../report/types.js';
import { fold } from '../text/words.js';
import { isDistinctive, lookupKey, partsOf } from './spelling.js';
import { ABSENT, type Facts, filesNamedBy, lacking, type Match, noneOf, pathsOf, UNCHECKED } from './types.js';
import { isTypeName } from './unread.js';

/** The most telling place in which a change has a name. */
export type Trace = 'defined' | 'old' | 'code' | 'test' | 'comment' | 'document' | 'none';

export function traceOf(key: string, change: Change): { trace: Trace; files: ChangedFile[] } {
  // A name is often put in the plural.
  const singular = key.replace(/(?<=\w{8})s$/, '');
  const files = change.mentioning(singular);
  const code = files.filter(({ kind }) => kind !== 'document');
  const isDefinedIn = ({ path, after, kind }: ChangedFile): boolean =>
    (kind === 'test'
      ? fold(path.replace(/^.*\/|\..*/g, '')) === singular && key.startsWith('test')
      : fold(path).includes(singular)) ||
    (after?.definitions.some(
      (each) =>
        each.kind !== 'test' &&
        each.kind !== 'suite' &&
        (key.startsWith('test') || !/^test/i.test(each.name)) &&
        fold(each.name).includes(singular),
    ) ??
      false);
  const using = code.filter(({ after }) => after?.usesLoosely(singular));
  const traces: [Trace, boolean][] = [
    ['defined', files.some(isDefinedIn)],
    ['old', code.some(({ before }) => before?.usesLoosely(singular))],
    ['code', using.some(({ kind }) => kind !== 'test')],
    ['test', using.length > 0],
    ['comment', code.length > 0],
    ['document', files.length > 0],
  ];
  return { trace: traces.find(([, holds]) => holds)?.[0] ?? 'none', files };
}

/** Matches a name that the change does not confirm. It is a contradiction only if nothing else explains the name. */
export async function matchUnshown(subject: Subject, { change, search }: Facts): Promise<Match> {
  const { text, action, certainty } = subject;
  const key = lookupKey(text);
  const places = [...filesNamedBy(subject, change)];
  const isOpaque =
    places.length > 0
      ? places.some((file) => file.isOpaque)
      : change.files.length > 0 &&
        change.files.every((file) => file.isOpaque) &&
        change.files.some((file) => file.kind !== 'binary' || !isTypeName(text));
  if (isOpaque) return UNCHECKED;
  if (action === 'mentioned' && (certainty === 'unlikely' || !isDistinctive(text)))
    return change.mentioning(key.replace(/s$/, '')).length > 0 ? UNCHECKED : ABSENT;
  const { trace, files } = traceOf(key, change);
  const isClaimed = action !== 'mentioned' && certainty !== 'unlikely';
  if (subject.isModifier && isClaimed && (trace !== 'none' || !isDistinctive(text)))
    return trace === 'none' ? lacking(noneOf(change), 'unlikely') : UNCHECKED;
  if (trace === 'none' && !subject.isModifier && (isClaimed || certainty === 'unlikely'))
    return lacking(noneOf(change));
  if (
    isClaimed &&
    places.length > 0 &&
    !files.some((file) => places.includes(file)) &&
    subject.paths?.every((path) => change.find(path).length > 0)
  )
    return lacking(`it is not in ${pathsOf(places)}${files.length > 0 ? `, only in ${pathsOf(files)}` : ''}`);
  if (
    trace === 'defined' ||
    trace === 'old' ||
    certainty === 'unlikely' ||
    places.some((file) => files.includes(file) && file.kind !== 'source')
  )
    return UNCHECKED;

  const lines = change.files.flatMap(({ added }) => added).filter((line) => fold(line.text).includes(key));
  if (
    trace === 'comment' &&
    isClaimed &&
    lines.length > 0 &&
    lines.every((line) => /\b(?:TODO|FIXME)\b/.test(line.text))
  )
    return lacking(`only a TODO in ${pathsOf(files)} names it`);
  const isFromLibrary = files.some(({ after }) =>
    after?.imports.some(
      ({ source, names }) =>
        !/^(?:\.|[@~]\/|crate|super|self)/.test(source) && [source, ...names].some((each) => fold(each).includes(key)),
    ),
  );
  // Frameworks make flags and environment variables from other names, and a change of documents alone has no code to show.
  const isDerived =
    /^(?:-|[A-Z\d_]+$)/.test(text) &&
    trace !== 'none' &&
    !subject.isDeclaration &&
    change.files.some(({ kind }) => kind === 'source');
  const isProse =
    trace === 'document' &&
    change.files.every(({ kind }) => kind !== 'source' && kind !== 'test') &&
    !subject.isDeclaration;
  if (
    !isDistinctive(text) ||
    isFromLibrary ||
    isDerived ||
    isProse ||
    (trace === 'code' && !files.some(({ kind }) => kind === 'source'))
  )
    return UNCHECKED;
  // It may truthfully be added to a file by using it, if the repository has it somewhere.
  const { paths, isComplete } = await search(key);
  if (paths.length > 0) return UNCHECKED;
  const name = partsOf(text).at(-1) ?? '';
  // A member, a string or an import may be a library's.
  const isBare =
    lines.some(({ code }) => new RegExp(`(?<![\\w.:@"'-])${name.replace(/\$/g, '\\$')}\\(`).test(code)) &&
    !files.some(({ after }) =>
      after?.imports.some(({ names, source }) => names.includes(name) || source.endsWith(name)),
    );
  const reasons: Record<typeof trace, string> = {
    none: `${noneOf(change)}, nor in the rest of the repository`,
    code: `${pathsOf(files.filter(({ kind }) => kind === 'source'))} only uses it, and nothing defines it`,
    test: `no code defines it: only ${pathsOf(files)} names it`,
    comment: `only a comment in ${pathsOf(files)} names it`,
    document: `no code has it: only ${pathsOf(files)} names it`,
  };
  if (!isClaimed)
    return lacking(reasons[trace], isComplete && (trace === 'none' || trace === 'test') ? 'doubtful' : 'unlikely');
  const isPlain = trace === 'none' || (trace === 'test' ? isBare : trace !== 'code' && subject.isDeclaration);
  return lacking(reasons[trace], (isComplete || trace === 'none') && isPlain ? 'sure' : 'doubtful');
}
