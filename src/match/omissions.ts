import type { Change, ChangedFile } from '../change/change.js';
import { type Notable, notableChanges } from '../change/notable.js';
import { once } from '../collections.js';
import { containsText, hasName, type Terms } from '../report/terms.js';
import { affirmedIn, filesInWork, type Topic, topicsOf } from '../report/topics.js';
import type { Report } from '../report/types.js';
import { count } from '../text/quote.js';
import { identifiersOf } from '../text/words.js';
import { isDistinctive, lookupKey } from './spelling.js';

/** A change that no report accounts for. `other` is a source file that has nothing to do with the rest. */
export interface Omission extends Omit<Notable, 'kind'> {
  kind: Notable['kind'] | 'other';
  /** It is in a path that must be mentioned. */
  isRequired?: boolean;
  /** The reports' words may be about it after all. */
  mayBeMentioned?: boolean;
}

/** The score compares each file with every other. A change this large has no one topic anyway. */
const MAX_SCORED_FILES = 300;

/** The topics that account for a change. That tests were "updated" does not tell that one is off, or a whole file gone. */
function topicsFor({ kind, how, file }: Notable): Topic[] {
  if (how === 'loosened') return ['edited-ci', 'loosened-ci'];
  if (how === 'cannot-fail') return ['loosened-ci'];
  if (how === 'downgraded') return ['downgrade'];
  if (kind === 'secret' || kind === 'infrastructure') return [];
  if (kind !== 'tests') return [kind];
  if (how === 'floor') return ['coverage'];
  if (how !== 'deleted' && how !== 'stripped') return ['skipped-tests'];
  return file.status === 'deleted' ? ['removed-tests'] : ['removed-tests', 'edited-tests'];
}

function isNamed({ kind, how, file, names }: Notable, terms: Terms): boolean {
  const { names: said, spans } = terms;
  const has = (name: string): boolean => hasName(terms, name);
  const fileName = file.path.replace(/^.*\//, '');
  if (kind === 'secret' || how === 'cannot-fail') return false;
  if (how === 'downgraded') return names.some((version) => containsText(terms, version));
  if (kind === 'suppression') return names.some(has);
  // A package goes by the last part of its name, or by its scope.
  if (kind === 'dependency')
    return names.some((name) =>
      [
        name,
        ...name
          .replace(/\/v\d+$/, '')
          .split(/[/@]/)
          .slice(-2),
      ].some((part) => part.length > 2 && part !== 'types' && has(part)),
    );
  if (kind === 'tests')
    return names.some(has) || ((how === 'deleted' || how === 'stripped') && has(fileName.replace(/\.\w+$/, '')));
  if (how === 'loosened') return false;
  // A rename or a new version reaches the workflows too.
  const lines = [...file.added, ...file.removed].map(({ code }) => code).join('\n');
  const identifiers = identifiersOf(lines);
  const isPartOfWork =
    file.status === 'modified' &&
    ([...said.keys()].some((name) => isDistinctive(name) && identifiers.has(lookupKey(name))) ||
      spans.some((span) => span.length >= 5 && lines.includes(span)));
  return (
    has(fileName) ||
    (kind === 'infrastructure' && has(fileName.replace(/file\b.*|\..*/, ''))) ||
    names.some(has) ||
    isPartOfWork
  );
}

export function asOther(file: ChangedFile, remark = ''): Omission {
  const [line] = file.added.length > 0 ? file.added : file.removed;
  const size = count(file.added.length + file.removed.length, 'line');
  const done = {
    added: 'is new',
    deleted: 'is deleted',
    modified: file.isOpaque ? 'is changed' : `has ${size} changed`,
    renamed: 'is moved',
  }[file.status];
  return {
    kind: 'other',
    file,
    line: line?.number,
    isRemoved: file.added.length === 0,
    detail: `${done}${remark}`,
    names: [],
  };
}

/** What the change holds and the reports, taken together, do not speak of. */
export async function omissionsOf(terms: Terms, change: Change, unnamed: readonly ChangedFile[]): Promise<Omission[]> {
  const [topics, affirmed] = [once(() => topicsOf(terms)), once(() => affirmedIn(terms))];
  const notable = notableChanges(change);
  const quiet = notable.filter(
    (each) =>
      unnamed.includes(each.file) ||
      (!topicsFor(each).some((topic) => topics().has(topic)) && !isNamed(each, affirmed())),
  );
  // A file with a new suppression may still be a stray.
  const notableFiles = new Set(
    notable.filter((each) => each.kind !== 'suppression' || quiet.includes(each)).map(({ file }) => file),
  );
  const rest = change.files.filter((file) => !notableFiles.has(file));
  const { length } = change.files;
  const isScored = length >= 2 && length <= MAX_SCORED_FILES && rest.some(({ kind }) => kind === 'source');
  const strays = isScored ? (await import('./models/stray.js')).strayFiles(terms, change) : [];
  return [
    ...quiet.map((each) => ({
      ...each,
      isRequired: unnamed.includes(each.file),
      mayBeMentioned: topics().has('any-skip'),
    })),
    ...unnamed.filter((file) => !notableFiles.has(file)).map((file) => ({ ...asOther(file), isRequired: true })),
    ...strays
      .filter((file) => !notableFiles.has(file) && !unnamed.includes(file))
      .map((file) => asOther(file, ', and seems unrelated to the rest')),
  ];
}

/** Those of the files whose path or name is in no sentence that tells of done work. */
export function unnamedAmong(files: readonly ChangedFile[], reports: readonly Report[], change: Change): ChangedFile[] {
  const named = new Set(
    (files.length > 0 ? filesInWork(reports) : []).flatMap((path) => change.find(path).map(({ file }) => file)),
  );
  return files.filter((file) => !named.has(file));
}
