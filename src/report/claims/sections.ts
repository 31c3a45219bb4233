import { type Decision, decide, type Table } from '../table.js';
import { is, mentions, scan, type Word } from '../vocabulary/lexicon.js';

/** What a heading makes of the items under it: claims, plans or test results. */
export type Topic = 'done' | 'open' | 'checks';

export const TICK = /[✅✓✔☑]|:(?:white_check_mark|heavy_check_mark|ballot_box_with_check):/;
export const OPEN_MARK = /[⬜☐❌✗✘⏳⏸]|🚧|🔲|🔄|🔜|:(?:x|construction|hourglass):/;

const MARKED_DONE = /[([](?:done|shipped|completed?)[)\]]\W*$/i;
const MAX_LABEL_WORDS = 9;

interface Heading {
  text: string;
  /** Without marks, numbers, and whatever is in brackets. */
  words: readonly Word[];
  last?: Word;
  isTicked: boolean;
}

/** "Options" and "Options for later" are about options. "Options parser" is about a parser. */
const isAboutOpenNoun = ({ text, words }: Heading): boolean =>
  words.some((word, at) => {
    const next = words[at + 1];
    const endsPhrase = next === undefined || /[^\s\w-]/.test(text.slice(word.end, next.start));
    return is(word, 'openNoun') && (endsPhrase || is(next, 'preposition', 'conjunction', 'labelFiller', 'pondered'));
  });

/** What does a heading or a label say of the text under it? */
export const TOPIC: Table<Heading, Topic | undefined> = {
  rows: [
    {
      name: 'marked as not done',
      outcome: 'open',
      when: ({ text, words, isTicked }) =>
        (OPEN_MARK.test(text) && !isTicked) ||
        words.some((word, at) => is(word, 'negation', 'hypothetical') && is(words[at + 1], 'doneHeading', 'finished')),
      examples: ['## 🚧 Export\n- Added a stream', '## To be done\n- Export'],
    },
    {
      name: 'a sentence, not a label',
      outcome: undefined,
      when: ({ words, isTicked }) =>
        !isTicked && words.filter((word) => /^[\w'-]/.test(word.text)).length > MAX_LABEL_WORDS,
      examples: ['## Why the export of an open order was slow for so many users\n- Added a stream'],
    },
    {
      name: 'the checks that were done',
      outcome: 'checks',
      when: ({ words, last }) =>
        words.length <= 3 &&
        is(words.at(-2), 'checksHeading') &&
        /^(?:done|completed?)$/.test(last?.text ?? '') &&
        !is(words[0], 'condition', 'after'),
      examples: ['## Testing done\n- [x] The menu opens'],
    },
    {
      name: 'ends with "done"',
      outcome: 'done',
      when: ({ words, last }) =>
        is(last, 'doneHeading') && is(last, 'finished', 'changed') && !is(words[0], 'condition', 'after'),
      examples: ['## Open blockers resolved\n- Staging access'],
    },
    {
      name: 'a heading for what is still open',
      outcome: 'open',
      when: ({ words, isTicked }) =>
        (mentions(words, 'openHeading') || is(words[0], 'condition') || (is(words[0], 'after') && words.length > 1)) &&
        !(isTicked && words.length > 3),
      examples: ['## Remaining fixes\n- Export', '## After the export is done\n- Import'],
    },
    {
      name: 'a heading for decisions or background',
      outcome: 'open',
      when: (heading) => isAboutOpenNoun(heading) && !heading.isTicked,
      examples: ['## Decisions\n- Replaced Redis with memory'],
    },
    {
      // "Manual smoke tests" lists results, and "Flaky socket test" names a task.
      name: 'a heading for checks',
      outcome: 'checks',
      when: ({ words, last, isTicked }) =>
        !is(last, 'changed') &&
        !(isTicked && words.length > 4) &&
        (is(words[0], 'checksHeading') ||
          (is(last, 'checksHeading') && (words.length <= 2 || /(?:s|ing|ion|list|human)$/.test(last?.text ?? '')))),
      examples: ['## Test plan\n- [x] The menu opens'],
    },
    {
      name: 'a heading for what is done',
      outcome: 'done',
      when: ({ words, last, isTicked }) =>
        isTicked || is(words[0], 'doneHeading') || is(last, 'doneHeading') || mentions(words, 'finished'),
      examples: ['## Completed this session\n- Export', '## Changes\n- Export'],
    },
  ],
  otherwise: { name: 'a heading that says neither', outcome: undefined },
};

export function topicOf(heading: string): Decision<Topic | undefined> {
  const text = heading.slice(0, 200).replace(/[(（][^)）]*[)）]/g, '');
  const words = scan(text).filter((word) => word.kind === 'word' && !/^\d+$/.test(word.text));
  return decide(TOPIC, { text, words, last: words.at(-1), isTicked: TICK.test(heading) || MARKED_DONE.test(heading) });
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
  return words.length === 1 && is(words[0], 'unfinished') ? 'open' : topicOf(label).outcome;
}

export function outsideTermsOf(heading: string): number {
  const words = scan(heading.slice(0, 200));
  return mentions(words, 'outsideHeading') ? 2 : Number(mentions(words, 'outside'));
}
