import type { Side, Text } from '../resolve/diff.js';
import { isTestPath } from '../text/file-kinds.js';
import { describeFiles } from './names.js';
import { type Examiner, search } from './outcome.js';

/** A test, an assertion or a doctest, in any language. */
const TEST_CODE =
  /(?<![a-z])(?:tests?|specs?|asserts?|expect)(?![a-z])|(?<![A-Za-z])(?:Tests?|Assert|TEST|ASSERT|EXPECT)|[a-z]Tests?\b|\b(?:it|describe|unittest|pytest|doctest)[(.]|^\s*>>> |\/\/[/!] ```|\[(?:Fact|Theory)\b/;
/** After this line, the rest of a source file is its tests. */
const INLINE_TESTS = /^\s*(?:#\[cfg\((?:all\()?test|if \(import\.meta\.vitest\)|if __name__ == )/;

/** A source file without the tests at its end. */
export function withoutInlineTests({ lines }: Side): string {
  const start = lines().findIndex((line) => INLINE_TESTS.test(line));
  return lines()
    .slice(0, start === -1 ? undefined : start)
    .join('\n');
}

function testLineOf({ after, diff }: Text): number | undefined {
  const lines = after.lines();
  const start = lines.findIndex((line) => INLINE_TESTS.test(line));
  const isComment = (line: string): boolean => /^\s*(?:\/\/(?![/!])|# |\* )/.test(line);
  const added = diff()?.added ?? [...lines.keys()];
  return added.find(
    (at) => (start !== -1 && at >= start) || (TEST_CODE.test(lines[at] ?? '') && !isComment(lines[at] ?? '')),
  );
}

export const examineTests: Examiner = async (_subject, grounds) => {
  const found = await search(grounds, async (diff) => {
    if (diff.files.some(({ path }) => isTestPath(path))) return { state: 'shown' };
    const { read, limit } = await diff.texts();
    if (read.some((text) => !/\.mdx?$/.test(text.path) && testLineOf(text) !== undefined)) return { state: 'shown' };
    return limit ? { state: 'unknown', limit } : undefined;
  });
  if (found) return found.state === 'elsewhere' ? { state: 'unknown' } : found;
  const diff = await grounds.whole();
  return {
    state: 'false',
    holds: diff.files.length > 0 ? `no changed file has any: ${describeFiles(diff)}` : 'the change is empty',
  };
};
