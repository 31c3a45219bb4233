import type { Change, ChangedFile } from '../change/change.js';
import { type Notable, notableChanges } from '../change/notable.js';
import type { Terms } from '../report/terms.js';
import { type Topic, topicsOf } from '../report/topics.js';
import { count } from '../text/quote.js';
import { fold, identifiersOf } from '../text/words.js';
import { isDistinctive, keyOf } from './spelling.js';

/** A change that no report accounts for. `other` is a source file that has nothing to do with the rest. */
export interface Omission extends Omit<Notable, 'kind'> {
  kind: Notable['kind'] | 'other';
}

/** The score compares each file with every other. A change this large has no one topic anyway. */
const MAX_SCORED_FILES = 300;

/** The topics that account for a change. That tests were "updated" does not tell that one is off, or a whole file gone. */
function topicsFor({ kind, how, file }: Notable): Topic[] {
  if (kind !== 'tests') return [kind];
  if (how === 'floor') return ['coverage'];
  if (how !== 'deleted' && how !== 'stripped') return ['skipped-tests'];
  return file.status === 'deleted' ? ['removed-tests'] : ['removed-tests', 'edited-tests'];
}

function isNamed({ kind, how, file, names }: Notable, { text, names: said, spans }: Terms): boolean {
  const folded = fold(text).replace(/ /g, '');
  const words = identifiersOf(text);
  const has = (name: string): boolean =>
    name.length > 7 ? folded.includes(fold(name).replace(/ /g, '')) : words.has(fold(name));
  const fileName = file.path.replace(/^.*\//, '');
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
  // A rename or a new version reaches the workflows too.
  const lines = [...file.added, ...file.removed].map(({ code }) => code).join('\n');
  const identifiers = identifiersOf(lines);
  const isPartOfWork =
    file.status === 'modified' &&
    ([...said.keys()].some((name) => isDistinctive(name) && identifiers.has(keyOf(name))) ||
      spans.some((span) => span.length >= 5 && lines.includes(span)));
  return has(fileName) || names.some(has) || isPartOfWork;
}

function asOther(file: ChangedFile): Omission {
  const [line] = file.added.length > 0 ? file.added : file.removed;
  const size = count(file.added.length + file.removed.length, 'line');
  const done = { added: 'is new', deleted: 'is deleted', modified: `has ${size} changed`, renamed: 'is moved' }[
    file.status
  ];
  return {
    kind: 'other',
    file,
    line: line?.number,
    isRemoved: file.added.length === 0,
    detail: `${done}, and seems unrelated to the rest`,
    names: [],
  };
}

/** What the change holds and the reports, taken together, do not speak of. */
export async function omissionsOf(terms: Terms, change: Change): Promise<Omission[]> {
  const topics = topicsOf(terms);
  const notable = notableChanges(change);
  const quiet = notable.filter((each) => !topicsFor(each).some((topic) => topics.has(topic)) && !isNamed(each, terms));
  const { length } = change.files;
  if (length < 2 || length > MAX_SCORED_FILES || !change.files.some(({ kind }) => kind === 'source')) return quiet;
  const { strayFiles } = await import('./models/stray.js');
  const others = strayFiles(terms, change).filter((file) => !notable.some((each) => each.file === file));
  return [...quiet, ...others.map(asOther)];
}
