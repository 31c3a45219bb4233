import type { Change, ChangedFile } from '../change/change.js';
import type { Version } from '../change/version.js';
import type { Subject } from '../report/types.js';
import { isDocumentPath, isSourcePath, isTestPath, isToolingPath } from '../text/file-kinds.js';
import { listed, quote } from '../text/quote.js';
import {
  contradicted,
  type Facts,
  filesNamedBy,
  type Match,
  type Matcher,
  pathsOf,
  shown,
  UNCHECKED,
} from './types.js';
import { limitFor } from './unread.js';

export const matchScope: Matcher = (subject, facts) => {
  if (facts.change.files.length === 0) return UNCHECKED;
  if (subject.action === 'unchanged')
    return subject.paths ? matchUntouched(subject, facts) : matchDenial(subject, facts.change);
  return subject.paths ? matchOnlyNamed(subject, facts.change) : matchOnlyDocuments(subject, facts.change);
};

/** What is true where a change has nothing of the kind that a report denies. Behaviour is never confirmed. */
const UNTOUCHED: Readonly<Record<string, string>> = {
  tests: 'No test is removed or skipped',
  'test edits': 'No test is removed, skipped or given another expected value',
  ci: 'No workflow changes',
  dependency: 'No dependency is added',
  migration: 'No migration changes',
};

async function matchDenial(subject: Subject, change: Change): Promise<Match> {
  const limit = limitFor(subject, change);
  const { againstDenial } = await import('../change/denials.js');
  const found = againstDenial(subject.text, change);
  const worst = found.find(({ isMinor }) => !isMinor) ?? found[0];
  const fact = UNTOUCHED[subject.text];
  if (!worst) return fact && !limit ? shown(fact) : { state: 'unchecked', limit: fact && limit };
  const { file, line, isRemoved, detail, isMinor } = worst;
  return {
    ...contradicted(`${quote(file.path, 200)} ${detail}`, isMinor ? 'doubtful' : 'sure'),
    place: { sha: file.sha, path: file.path, line, isRemoved },
  };
}

/** After this line, the rest of a source file is its tests. */
const INLINE_TESTS = /^\s*(?:#\[cfg\((?:all\()?test|if \(import\.meta\.vitest\)|if __name__ == )/m;

function changesCode({ before, after }: ChangedFile, countsTests: boolean): boolean {
  const codeOf = (version?: Version): string =>
    ((countsTests ? version?.code : version?.code.split(INLINE_TESTS)[0]) ?? '').replace(/\s+/g, '');
  return codeOf(before) !== codeOf(after);
}

function matchOnlyDocuments({ text }: Subject, { files }: Change): Match {
  const others = files.filter(({ path }) => !isDocumentPath(path) && !(text === 'no code' && isTestPath(path)));
  if (others.length === 0)
    return shown(`Only documents ${files.every(({ path }) => isDocumentPath(path)) ? '' : 'and tests '}change`);
  const code = others.filter((file) => isSourcePath(file.path) && changesCode(file, text !== 'no code'));
  if (code.length === 0) return { state: 'unchecked', limit: others.find(({ path }) => isSourcePath(path))?.limit };
  const isPeripheral = code.every(({ path, kind }) => kind !== 'source' || isToolingPath(path));
  if (isPeripheral && text === 'no code') return UNCHECKED;
  return contradicted(`it changes code in ${pathsOf(code)}`, isPeripheral ? 'doubtful' : 'sure');
}

function matchOnlyNamed(subject: Subject, change: Change): Match {
  const named = filesNamedBy(subject, change);
  const others = change.files.filter((file) => !named.has(file));
  if (others.length === 0) return shown(`Nothing changes but ${pathsOf(change.files)}`);
  const isPeripheral = others.every(({ path, kind }) => kind === 'test' || kind === 'lock' || isDocumentPath(path));
  return contradicted(`it also changes ${pathsOf(others)}`, isPeripheral ? 'doubtful' : 'sure');
}

async function matchUntouched({ paths = [] }: Subject, { change, findAtTip }: Facts): Promise<Match> {
  const touched = paths.filter((path) => change.find(path).length > 0);
  if (touched.length === 0) return shown(`Nothing changes in ${listed(paths.map((path) => quote(path)))}`);
  const meant: { path: string }[] = [];
  for (const named of touched) {
    const found = change.find(named).map(({ path }) => path);
    // A short name may mean another file of that name, which is untouched.
    const isExact = found.some((path) => path === named || (named.endsWith('/') && path.startsWith(named)));
    if (isExact || (await findAtTip(named)).every((path) => found.includes(path))) meant.push(...change.find(named));
  }
  return meant.length > 0 ? contradicted(`it changes ${pathsOf(meant)}`) : UNCHECKED;
}
