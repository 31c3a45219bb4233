import type { ChangedFile } from '../change/change.js';
import { kindOf } from '../change/kinds.js';
import { isTrivial } from '../change/stubs.js';
import { type Test, testChanges } from '../change/tests.js';
import { defined, mapAll } from '../collections.js';
import type { ResolvedReport } from '../history/types.js';
import type { TestScope } from '../report/types.js';
import { isTestPath } from '../text/file-kinds.js';
import { count, quote } from '../text/quote.js';
import { fold } from '../text/words.js';
import { changesOf } from './facts.js';
import { contradicted, type Facts, filesNamedBy, lacking, type Matcher, pathsOf, shownAt, UNCHECKED } from './types.js';

const MAX_NAMED = 100;
/** A test, an assertion or a doctest, in any language. */
const TEST_CODE =
  /(?<![a-z])(?:tests?|specs?|asserts?|expect)(?![a-z])|(?<![A-Za-z])(?:Tests?|Assert|TEST|ASSERT|EXPECT)|[a-z]Tests?\b|\b(?:it|describe|unittest|pytest|doctest)[(.]|^>>> |\/\/[/!] ```/;

export const matchTests: Matcher = (subject, { change }) => {
  const { action, amount } = subject;
  const { added, kept } = testChanges(change);
  const named = filesNamedBy(subject, change);
  const isConcerned = ({ file }: Pick<Test, 'file'>): boolean => named.size === 0 || named.has(file);
  const fresh = added.filter((test) => isConcerned(test) && test.skipped !== 'yes');
  const skipped = [...added, ...kept.map(({ after }) => after)].filter((test) => test.skipped === 'yes');
  const runs = (file: ChangedFile, line: number): boolean =>
    !skipped.some(
      ({ file: its, definition: { start, end } }) =>
        its === file && start < (file.after?.offsetOf(line + 1) ?? 0) && end > (file.after?.offsetOf(line) ?? 0),
    );
  const isAllSkipped = (file: ChangedFile): boolean => {
    const own = [...added, ...kept.map(({ after }) => after)].filter((test) => test.file === file);
    return own.length > 0 && own.every((test) => test.skipped === 'yes');
  };
  // A new case may be a row in a table, an assertion or a fixture.
  const growing = change.files.filter(
    (file) =>
      isConcerned({ file }) &&
      file.status !== 'deleted' &&
      !isAllSkipped(file) &&
      (isTestPath(file.path)
        ? !file.after?.isParsed || file.added.some(({ code, number }) => code && runs(file, number))
        : file.kind !== 'document' &&
          file.added.some(
            ({ text, code, number }) =>
              TEST_CODE.test(code || (/^(?:>>>|\/\/[/!])/.test(text) ? text : '')) && runs(file, number),
          )),
  );
  const real = fresh.filter(({ file, definition }) => !(file.after && isTrivial(file.after, definition, true)));
  const [first] = real;
  if (!first && fresh.length > 0) return UNCHECKED;
  if (first) {
    const isCountable =
      fresh.every((test) => !test.hasCases) &&
      growing.every((file) => file.after?.isParsed && fresh.some((test) => test.file === file));
    const all = fresh.length + kept.filter(({ after }) => growing.includes(after.file)).length;
    const name = quote(first.definition.name, 60);
    const fact = real.length > 1 ? `${real.length} tests are new, such as ${name}` : `${name} is a new test`;
    if (amount === undefined || amount <= real.length) return shownAt(first.file, first.definition.line, fact);
    // A report often counts the tests of one file, or all that a file now has.
    if (isCountable && amount > all)
      return contradicted(`the change adds ${count(fresh.length, 'test')}`, 'sure', 'count-mismatch');
    return UNCHECKED;
  }
  const touched = change.files.filter((file) => isConcerned({ file }) && isTestPath(file.path));
  if (growing.length > 0 || (action === 'changed' && touched.length > 0)) return UNCHECKED;
  if (touched.length > 0) return contradicted(`no test that runs is added to ${pathsOf(touched)}`);
  // The jobs of CI are called tests too.
  const isOfJobs = action === 'changed' && change.files.some(({ path }) => path.startsWith('.github/'));
  if (isOfJobs) return UNCHECKED;
  return lacking(change.files.length > 0 ? `no changed file has any: ${pathsOf(change.files)}` : 'the change is empty');
};

/** The files and tests of a scope that the branch had neither when the report was written, nor has now. */
export async function absentTests({ files, tests }: TestScope, report: ResolvedReport): Promise<string[]> {
  if (!report.target.head || files.length + tests.length === 0) return [];
  const changes = changesOf(report);
  const tips = defined([await changes.branch(), await changes.head()]);
  const lacks = async (name: string, { change, findAtTip, search }: Facts): Promise<boolean> => {
    if (files.includes(name)) return kindOf(name) !== 'generated' && (await findAtTip(name)).length === 0;
    if (change.mentioning(fold(name)).length > 0) return false;
    const { paths, isComplete } = await search(fold(name));
    return isComplete && paths.length === 0;
  };
  return mapAll([...files, ...tests].slice(0, MAX_NAMED), async (name) =>
    (await mapAll(tips, (facts) => lacks(name, facts))).every(Boolean) ? name : undefined,
  );
}
