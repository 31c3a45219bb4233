import { groupBy, memoisedWeakly } from '../collections.js';
import type { Change, ChangedFile } from './change.js';
import { languageOf } from './parse/languages.js';
import type { Definition, Version } from './version.js';

export interface Test {
  file: ChangedFile;
  definition: Definition;
  /** `maybe` is skipped on some condition, such as the platform. */
  skipped: 'yes' | 'maybe' | 'no';
  isFocused: boolean;
  /** It runs once for each case of a table. */
  hasCases: boolean;
  assertions: number;
  /** Its body without spacing, to find it again under another name. */
  body: string;
}

/** For languages that are read by lines. */
const ANY_TEST_HEADER = /@Test\b|\b(?:func|function) test/;
const SKIP =
  /^(?:x(?:it|test|describe|context|specify)\b|[\w.]+\.(?:skip|todo|fixme|failing)\b)|@(?:[\w.]+\.)?(?:skip|xfail|expectedFailure|Disabled|Ignore)\b|#\[ignore|[[,] ?Ignore\b|\bSkip ?=|\bDISABLED_|, *(?:\{ *)?(?:skip|pending): *(?:true|["'])|, *:(?:skip|pending)\b/;
const SKIP_IF =
  /[sS]kip_?(?:[iI]f|[uU]nless|!)|runIf|cfg_attr\(.*ignore|@(?:Dis|En)abled\w|xfail\((?!reason|strict|\))/;
/** As a body's first statement, it skips the test outright. */
const SKIP_CALL =
  /^\W*(?:do\s+)?(?:\w+\.(?:Skip(?:f|Now)?|skip(?:Test)?|Ignore)\((?![\w!][^)]*[,=])|GTEST_SKIP\b|(?:skip|pending)\b(?![^\n]* (?:if|unless) )(?: *["'(\n]|$))/;
const FOCUS = /^(?:f(?:it|describe|context)\b|[\w.]+\.only\b)|, *(?::focus\b|focus: *true)/;
const CASES =
  /\.(?:each|for)\b|parametri[sz]|Parameteri[sz]ed|\b(?:Theory|TestCase\w*|DataRow|rstest|test_case|TEST_P)\b|\$\{|#\{/;
const SUBTESTS = /\bt\.Run\(|\bsubTest\(|\bSECTION\(|\bfor\b/;
export const ASSERTION =
  /\b(?:\w*[aA]ssert\w*|ASSERT\w*|EXPECT\w*|REQUIRE\w*|CHECK\w*|expect\w*|is_expected|[sS]hould\w*|refute\w*|[vV]erify\w*|raises|must_\w+|require(?=\.[A-Z])|[tb]\.(?:Error|Fatal|Fail|is|deepEqual|equal|true|throws)\w*)\b/g;

const headerOf = (version: Version, { start, body, end }: Definition): string =>
  version.code.slice(start, Math.min(body?.start ?? end, start + 4000));

function findTests(file: ChangedFile, version: Version | undefined): Test[] {
  if (!version || file.kind === 'generated') return [];
  const isTestHeader = languageOf(file.path)?.testHeader ?? ANY_TEST_HEADER;
  // Only Rust keeps its tests beside the code.
  const mayHaveTests = file.kind === 'test' || /\.rs$/.test(file.path) || version.text.includes('import.meta.vitest');
  return (mayHaveTests ? version.definitions : []).flatMap((definition): Test[] => {
    const isFunction = definition.kind === 'function' && definition.owner?.kind !== 'function';
    if (definition.kind !== 'test' && !(isFunction && isTestHeader.test(headerOf(version, definition)))) return [];
    const headers: string[] = [];
    for (let each: Definition | undefined = definition; each && headers.length < 20; each = each.owner)
      headers.push(headerOf(version, each));
    const body = definition.body ? version.code.slice(definition.body.start, definition.body.end) : '';
    const isConditional = headers.some((header) => SKIP_IF.test(header));
    const isSkipped =
      headers.some((header) => SKIP.test(header) && !SKIP_IF.test(header)) ||
      SKIP_CALL.test(body.slice(0, 500)) ||
      /^pytestmark = pytest\.mark\.skip\b/m.test(file.path.endsWith('.py') ? version.code.slice(0, 5000) : '');
    return [
      {
        file,
        definition,
        skipped: isSkipped ? 'yes' : isConditional ? 'maybe' : 'no',
        isFocused: headers.some((header) => FOCUS.test(header)),
        hasCases: headers.some((header) => CASES.test(header)) || SUBTESTS.test(body),
        assertions: body.match(ASSERTION)?.length ?? 0,
        body: body.replace(/\s+/g, ''),
      },
    ];
  });
}

export interface TestChanges {
  added: Test[];
  deleted: Test[];
  /** Those that both sides have, in the same file or another, under the same name or with the same body. */
  kept: { before: Test; after: Test }[];
}

export const testChanges = memoisedWeakly(({ files }: Change): TestChanges => {
  let added = files.flatMap((file) => findTests(file, file.after));
  let deleted = files.flatMap((file) => findTests(file, file.before));
  const kept: TestChanges['kept'] = [];
  const pairings: ((test: Test) => string)[] = [
    ({ file, definition, body }) => `${file.path} ${definition.name} ${body}`,
    ({ file, definition }) => `${file.path} ${definition.owner?.name} ${definition.name}`,
    ({ definition, body }) => `${definition.name} ${body}`,
    ({ definition }) => definition.name,
    ({ body }) => body,
  ];
  for (const keyOf of pairings) {
    const spare = groupBy(deleted, keyOf);
    added = added.filter((after) => {
      const before = spare.get(keyOf(after))?.shift();
      if (before) kept.push({ before, after });
      return !before;
    });
    deleted = [...spare.values()].flat();
  }
  return { added, deleted, kept };
});
