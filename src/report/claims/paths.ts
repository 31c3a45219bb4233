import { is, isHash, type Word } from '../vocabulary/lexicon.js';
import { absentWords } from './absence.js';
import type { Statement } from './statement.js';

const EXTENSION =
  /[^./]\.(?:[cm]?[jt]sx?|py|pyi|rb|go|rs|java|kts?|swift|cs|[ch]|[ch]pp|cc|php|sh|ps1|sql|mdx?|rst|txt|jsonl?|ya?ml|toml|ini|cfg|xml|html?|s?css|vue|svelte|lock|csv|proto|tf|dart|exs?|lua|scala|zig|ipynb|gradle|graphql|prisma)$/;
/** Absolute paths, packages, globs, placeholders, addresses and refs. */
const NOT_IN_REPOSITORY = /^[/~@]|^\.\.|^\.\/?$|[\s*{}<>()$:=]|\.{3}|…|^(?:origin|upstream|refs|node_modules)\//;
/** Node.js is a product, and `response.json` is a call more often than a file. */
const ONLY_LOOKS_LIKE_FILE =
  /^(?:[A-Z]\w*\.js|(?:node|next|vue|three|d3|chart)\.js|(?:res|response|req|request|express|console|this|ctx|self)\.\w+)$/;

/** The repository path that a word names, if it has the shape of one. */
function pathOf(word: Word | undefined): string | undefined {
  if (word?.kind !== 'name') return undefined;
  const path = word.text
    .replace(/^[`"“]|[`"”]$/g, '')
    .replace(/(?::\d+(?:[-:]\d+)?|#L[\dL-]+)$/, '')
    .replaceAll('\\', '/')
    .replace(/^\.\//, '');
  if (NOT_IN_REPOSITORY.test(path) || ONLY_LOOKS_LIKE_FILE.test(path)) return undefined;
  return EXTENSION.test(path) || (path.endsWith('/') && word.text.startsWith('`')) ? path : undefined;
}

/** What a path would be at this point of a sentence: the thing changed, nothing yet, or a mere reference. */
type Expectation = 'subject' | 'object' | 'place' | 'nothing';

/** The paths that a statement says were added or changed. A missed path costs less than a wrong one, so it is strict. */
export function changedPaths({ words, verbs, describing }: Statement): string[] {
  const paths: string[] = [];
  const changes = new Set([...verbs, ...describing].filter((verb) => is(verb, 'changed', 'describes')));
  let expects: Expectation = 'subject';
  for (const [at, word] of words.entries()) {
    const path = pathOf(word);
    const following = words.slice(at + 1, at + 5);
    if (changes.has(word)) {
      expects = is(word, 'leavesPath') ? 'nothing' : 'object';
    } else if (path && expects === 'subject') {
      // "`a.ts`: the parser", "`a.ts` was added"
      const verb = following.find((each) => !is(each, 'auxiliary', 'perfect', 'adverb'));
      if (
        verb === undefined ||
        verb.kind === 'mark' ||
        (changes.has(verb) && is(verb, 'changed') && !is(verb, 'leavesPath'))
      )
        paths.push(path);
      else expects = 'nothing';
    } else if (path && expects === 'object') {
      if (isOnlyTopic(following)) expects = 'place';
      else paths.push(path);
    } else {
      expects = expectationAfter(word, expects);
    }
  }
  return paths;
}

/** "Added `a.json` parsing" and "Added `dist/` to `.gitignore`" change neither. */
function isOnlyTopic([next, ...rest]: readonly Word[]): boolean {
  if (next === undefined || next.kind === 'mark') return false;
  if (next.text === 'to')
    return rest.some((word) => (word.kind === 'name' && !isHash(word)) || /ignore|list|config/.test(word.text));
  return !is(next, 'conjunction', 'preposition', 'contrast', 'relative', 'fileNoun', 'pronoun');
}

function expectationAfter(word: Word, expects: Expectation): Expectation {
  if (expects === 'subject')
    return is(word, 'determiner', 'fileNoun', 'conjunction') || word.text === ',' ? 'subject' : 'nothing';
  const leadsAway =
    is(word, 'preposition', 'contrast', 'relative', 'hypothetical', 'condition', 'negation', 'refers') &&
    !is(word, 'place');
  if (expects === 'nothing' || leadsAway || /^[;(—]$/.test(word.text) || (expects === 'place' && word.text === ','))
    return 'nothing';
  if (is(word, 'place')) return 'object';
  return expects === 'object' &&
    (is(word, 'determiner', 'fileNoun', 'conjunction', 'adverb') || /^[:,]$/.test(word.text))
    ? 'object'
    : 'place';
}

export function absentPaths({ absences }: Statement): string[] {
  return absences.flatMap(absentWords).flatMap((word) => pathOf(word) ?? []);
}
