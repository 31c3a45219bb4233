import { is, mentions, scan } from '../vocabulary/lexicon.js';

/** What a heading makes of the items under it: claims, plans or test results. */
export type Topic = 'done' | 'open' | 'checks';

export const TICK = /[✅✓✔☑]|:(?:white_check_mark|heavy_check_mark|ballot_box_with_check):/;
export const OPEN_MARK = /[⬜☐❌✗✘⏳⏸]|🚧|🔲|🔄|🔜|:(?:x|construction|hourglass):/;

const LONGEST_LABEL = 9;

export function topicOf(heading: string): Topic | undefined {
  const words = scan(heading.slice(0, 200).replace(/[(（][^)）]*[)）]/g, '')).filter((word) => word.kind === 'word');
  const last = words.at(-1);
  const isTicked = TICK.test(heading);
  const isLabel = words.filter((word) => /^[\w'-]/.test(word.text)).length <= LONGEST_LABEL;
  const isDenied = words.some(
    (word, at) => is(word, 'negation', 'hypothetical') && is(words[at + 1], 'doneHeading', 'finished'),
  );
  if (isDenied || (OPEN_MARK.test(heading) && !isTicked)) return 'open';
  if (!isLabel) return isTicked ? 'done' : undefined;
  // "Blockers resolved" is done, and "Remaining fixes" is not.
  const endsDone = is(last, 'doneHeading') && is(last, 'finished', 'changed');
  const isOpen = mentions(words, 'openHeading');
  if (isOpen && !endsDone && !(isTicked && words.length > 3)) return 'open';
  // "Manual smoke tests" lists results, and "Flaky socket test" names a task.
  const isChecks =
    is(words[0], 'checksHeading') ||
    (is(last, 'checksHeading') && (words.length <= 2 || /(?:s|ing|ion|list|human)$/.test(last?.text ?? '')));
  if (isChecks && !is(last, 'changed') && (words.length <= 4 || !isTicked)) return 'checks';
  return isTicked || endsDone || is(words[0], 'doneHeading') || is(last, 'doneHeading') || mentions(words, 'finished')
    ? 'done'
    : undefined;
}

/** The label of "Next: write the docs", and the text after it. */
export function splitLabel(text: string): { label: string; rest: string } | undefined {
  const match = /^([^:：`\n.,]{1,40})(?::(?:\s+|$)|：\s*)/.exec(text);
  return match?.[1] ? { label: match[1].trim(), rest: text.slice(match[0].length) } : undefined;
}

/** A label is a topic only if it says nothing else: "Next steps: …", but not "Open dialog: fixed". */
export function topicOfLabel(label: string): Topic | undefined {
  const words = scan(label).filter((word) => word.kind === 'word');
  const isBare = words.every((word) => word.senses.length > 0 || /^\W$/.test(word.text));
  if (!isBare) return undefined;
  return words.length === 1 && is(words[0], 'unfinished') ? 'open' : topicOf(label);
}
