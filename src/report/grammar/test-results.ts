import { is, mentions, type Word } from '../vocabulary/lexicon.js';

const isCommand = (word: Word | undefined): boolean => /^`[^`]* /.test(word?.text ?? '') || is(word, 'tool');

const countsFailures = (words: readonly Word[]): boolean =>
  words.some(
    ({ text }, at) =>
      /^[1-9]\d*$/.test(text) &&
      words.slice(at + 1, at + 3).some((word) => /^fail(?:ed|ing|ures?|s)?$/.test(word.text)),
  );

export function saysTestsPass(words: readonly Word[]): boolean {
  if (countsFailures(words)) return false;
  return words.some((word, at) => {
    if (!is(word, 'passing')) return false;
    const before = words.slice(Math.max(0, at - 8), at);
    const isCounted = /^\d+(?:\/\d+)?$/.test(before.at(-1)?.text ?? '') && word.text.startsWith('pass');
    const isAboutTests =
      mentions(before, 'tests') ||
      is(words[at + 1], 'tests') ||
      before.some(({ text }) => /^`.*(?:test|lint|build|check)/.test(text));
    const languages = word.senses.map(({ language }) => language);
    const isDoubted = before
      .slice(-4)
      .some(({ senses }) =>
        senses.some(
          ({ tag, language }) =>
            ['negation', 'hypothetical', 'condition'].includes(tag) && languages.includes(language),
        ),
      );
    return !isDoubted && !is(before.at(-1), 'determiner') && (isCounted || isAboutTests);
  });
}

/** "Build completed" and "I finished the review" report no change. */
export function finishesOnlyProcess(clause: readonly Word[], at: number): boolean {
  if (!is(clause[at], 'finished')) return false;
  const before = clause.slice(Math.max(0, at - 5), at);
  const subject = mentions(before, 'preposition')
    ? undefined
    : before.findLast((word) => word.kind === 'word' && !is(word, 'auxiliary', 'adverb', 'perfect'));
  // The last word of the object says what it is: "finished the review", but "finished the review page".
  const rest = clause.slice(at + 1, at + 6);
  const end = rest.findIndex((word) => word.kind === 'mark' || is(word, 'preposition', 'conjunction'));
  const object = end === -1 ? rest : rest.slice(0, end);
  const isProcess = is(object.at(-1), 'process') || (is(object[0], 'process') && object[0]?.text.endsWith('ing'));
  return is(subject, 'process', 'tests') || isProcess === true;
}

/** An item that names only a check: "`npm run lint`", "Unit tests". */
export function namesOnlyCheck(words: readonly Word[]): boolean {
  const content = words.filter((word) => word.kind !== 'mark');
  if (isCommand(content[0])) return !mentions(content, 'changed') && content.length <= 6;
  const isOfChecks = (word: Word): boolean =>
    /^\d/.test(word.text) ||
    is(word, 'tests', 'testKind', 'passing', 'finished', 'inspected', 'filler', 'determiner', 'conjunction');
  return mentions(content, 'tests') && content.every(isOfChecks);
}

/** "Export button, tests pass" names work before its result. "All 48 tests pass" does not. */
export function namesWorkFirst(words: readonly Word[]): boolean {
  const head = words.slice(
    0,
    Math.max(
      0,
      words.findIndex((word) => word.kind === 'mark'),
    ),
  );
  return head.length > 0 && !mentions(head, 'tests', 'passing', 'inspected', 'checksHeading') && !isCommand(head[0]);
}

/** Its first phrase names a check, a finding or something done that changes nothing: "Code review: …", "No errors", "Asked …". */
export function opensWithCheck(words: readonly Word[]): boolean {
  const start = words.findIndex((word) => word.kind !== 'mark' && !is(word, 'finished'));
  const rest = words.slice(start);
  const end = rest.findIndex((word) => word.kind === 'mark' || is(word, 'preposition', 'conjunction'));
  const last = (end === -1 ? rest : rest.slice(0, end)).at(-1);
  return is(rest[0], 'pondered', 'nothing') || is(last, 'process', 'passing', 'inspected');
}
