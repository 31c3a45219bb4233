import { is, isHash, mentions, type Word } from '../vocabulary/lexicon.js';

/** "Pushed an empty commit", "… to rerun CI". In "Fixed empty commit messages" it is only a topic. */
export function saysEmpty(words: readonly Word[]): boolean {
  return words.some((word, at) => {
    if (!is(word, 'empty', 'reruns')) return false;
    const before = words.slice(0, at).findLast((each) => !is(each, 'determiner', 'adverb'));
    const isPredicate =
      before === undefined || before.kind === 'mark' || is(before, 'speaker', 'auxiliary', 'conjunction');
    if (is(word, 'reruns')) return isPredicate || before?.text === 'to';
    const next = words[at + 1];
    const follows = is(next, 'preposition', 'conjunction', 'relative', 'contrast', 'pronoun', 'auxiliary');
    const endsPhrase = next?.kind !== 'word' || (follows && next.text !== 'of');
    const isMade = isPredicate || is(before, 'pushed', 'committed', 'makes') || before?.text === 'with';
    const isCommit = word.text.includes(' ') || (is(before, 'auxiliary') && mentions(words.slice(0, at), 'commit'));
    const isEnglish = word.senses[0]?.language.subjectPrecedesVerb;
    return !isEnglish || (endsPhrase && isMade && (isCommit || isPredicate));
  });
}

/** "Deployed to production: a1b2c3d" names a point in history, which need hold no change of its own. */
export function namesRelease(words: readonly Word[]): boolean {
  const isBracketed = words[words.findIndex(isHash) - 1]?.text === '(';
  return !isBracketed && /(?:^|-)(?:(?:re)?deploy(?:ed|ment)?|released?|live|tagged)$/.test(words[0]?.text ?? '');
}
