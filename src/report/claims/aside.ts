import { is, mentions, scan, scanForCues, type Word } from '../vocabulary/lexicon.js';
import { topicOf } from './sections.js';

/** Why the text under a label may not be work of this branch, though it reads like it. */
export type Aside = 'pull' | 'temporary' | 'instructions' | 'notes';

const OPENS_WITH_PULL = /^\W{0,6}(?:(?:(?!this |in )[\w-]+ ){0,2}(?:PR|pull request)\W{0,3}|#)(\d+)\b/i;
const ENDS_WITH_RESULT = /[-–—:]\W{0,4}(?:pass(?:ed|es|ing)?|verified)\W{0,4}$/i;
const IN_TEMPORARY_FOLDER = /^`?\.?(?:te?mp|scratch)\//;

/** The number of the pull request that a line is about, as in "PR #12 is open". "Added it in PR #12" is about work. */
export function pullOf(text: string): number | undefined {
  const number = OPENS_WITH_PULL.exec(text)?.[1];
  return number === undefined ? undefined : Number(number);
}

/** "A temporary script" and "`a.js` (temporary)" do. "A temporary fix in `a.js`" does not. */
export function callsFilesTemporary(words: readonly Word[]): boolean {
  return words.some((word, at) => {
    if (word.kind === 'name') return IN_TEMPORARY_FOLDER.test(word.text);
    if (!is(word, 'temporary')) return false;
    const rest = words.slice(at + 1, at + 6);
    const end = rest.findIndex((each) => each.kind !== 'word' || is(each, 'preposition', 'conjunction', 'changed'));
    const phrase = end === -1 ? rest : rest.slice(0, end);
    return phrase.length === 0 || is(phrase.at(-1), 'fileNoun');
  });
}

/** What a heading or a caption sets aside. An item is a label only if it ends like one. */
export function asideOf(text: string, isItem: boolean): Aside | undefined {
  if (pullOf(text) !== undefined) return 'pull';
  if (ENDS_WITH_RESULT.test(text.slice(-30))) return 'notes';
  if (text.length > 200 || (isItem && !/[:：]$/.test(text))) return undefined;
  const words = scan(text);
  if (callsFilesTemporary(words)) return 'temporary';
  const spelt = words.filter(({ kind }) => kind === 'word');
  if (is(spelt[0], 'changed')) return undefined;
  if (mentions(scanForCues(text), 'instructing') && topicOf(text).outcome !== 'done') return 'instructions';
  // "Verification steps completed" is about the steps.
  const last = spelt.at(-1);
  const topic = topicOf(is(last, 'finished') ? text.slice(0, last?.start) : text).outcome;
  return topic === 'checks' || topicOf(text).outcome === 'open' ? 'notes' : undefined;
}
