import { isSourcePath } from '../../text/file-kinds.js';
import { isBreak } from '../claims/grammar.js';
import type { Row } from '../table.js';
import { is, isHash, type Word } from '../vocabulary/lexicon.js';
import type { NameSigns, Role } from './signs.js';
import { does, isCalledCode, isEntry, nounsAfter, says, textOf } from './signs.js';

/** The last words before the name's verb. */
function leadOf({ words, verb }: NameSigns, length: number): readonly Word[] {
  const at = verb ? words.indexOf(verb.word) : 0;
  return words.slice(Math.max(0, at - length), at);
}

const NEEDS_ANOTHER =
  /^(?:depends on|blocked by|requires|needs|stacked on|based on|builds on|built on|on top of|see|related to|prerequisite) (?:: )?(?:pr )?\S*(?:#|\/pull\/)\d/;

const LEFT_FOR_LATER =
  /\b(?:left out|left for (?:later|a follow-up)|out of scope|deferred|not included|postponed)(?: here| for now)?$/;

/** The verb tells of some other change. */
export const BACKGROUND_ROWS: Row<NameSigns, Role>[] = [
  {
    name: 'in a question, or a field that is answered with no',
    outcome: undefined,
    when: ({ words, word }) => {
      const rest = words.slice(words.indexOf(word) + 1);
      const end = rest.findIndex(({ text }) => /^[?:]$/.test(text));
      const isNo = /^(?:no|none|n\/a|not)$/i.test(rest[end + 1]?.text ?? '') && isBreak(rest[end + 2]);
      const isAsked =
        rest[end]?.text === '?' && /^(?:did|do|does|have|has|is|are|were|was)$/.test(words[0]?.text ?? '');
      return end !== -1 && (isNo || isAsked);
    },
    examples: ['## Changes\n- Did you write any new tests?: see below', '- Added `quota.ts`: no'],
  },
  {
    name: 'how things were before',
    outcome: undefined,
    when: ({ words, word }) =>
      /^(?:(?:before|old|symptom|bug|(?:old|previous|current|actual) behaviou?r) :|previously|currently|originally|before (?:this|the) (?:change|fix|pr)) /.test(
        textOf(words.slice(0, 6)),
      ) && !says(words.slice(0, words.indexOf(word)), /^(?:now|after|so|but|;)$/),
    examples: ['- Before: the bundle was short — `quotaTable` dropped.'],
  },
  {
    name: 'in a clause that gives a time or a cause',
    outcome: undefined,
    when: (signs) =>
      /\b(?:after|before|since|until|when|because) we(?:'ve)?(?: \w+ly| had| have)?$/.test(textOf(leadOf(signs, 3))),
    examples: ['Whoever installed it after we renamed `rate` to `limit` must do so again'],
  },
  {
    name: 'what the same pull request brought and took back',
    outcome: ['removed', 'doubtful'],
    when: (signs) =>
      does(signs, 'removes') &&
      /\b(?:earlier|previous|first) (?:iteration|revision|version|commit|draft) (?:of|in|on) this (?:pr|pull request|branch)\b/.test(
        textOf(signs.words.slice(0, 80)),
      ),
    examples: ['Removed `quotaTable`, which an earlier revision of this PR introduced'],
  },
  {
    name: 'in a list of what is left for later',
    outcome: undefined,
    when: ({ words, word }) => {
      const lead = words.slice(0, words.indexOf(word)).slice(-60);
      const colon = lead.findIndex(({ text }) => text === ':');
      const isOwn = lead.slice(colon).some((each) => is(each, 'speaker', 'thisChange'));
      return colon > 0 && !isOwn && LEFT_FOR_LATER.test(textOf(lead.slice(0, colon)));
    },
    examples: ['Tracked with the parts left out here: exit codes, generated `GUIDE.md` and a server'],
  },
  {
    name: 'in a list of pull requests',
    outcome: undefined,
    when: ({ words, setting }) =>
      setting.isItem &&
      /^(?:pr |[\w.-]+\/[\w.-]+ )?#\d+ (?:https:\S+ )?[—–:-] /.test(textOf(words.slice(0, 5))) &&
      !words.some(({ text }) => /^(?:this|current|here)$/.test(text)),
    examples: ['1. shop/web#41 — expose `quotaTable` on templates'],
  },
  {
    name: 'what a companion pull request has',
    outcome: undefined,
    when: ({ words, word }) =>
      /^(?:the |an? )?(?:[\w-]+ side|[\w-]+-side|companion|sibling|upstream|backend|frontend|parent|follow-up|next|previous|separate) (?:pr|pull request) /.test(
        textOf(words.slice(0, 5)),
      ) && !words.slice(0, words.indexOf(word)).some((each) => each.text === 'this' || is(each, 'speaker')),
    examples: ['## Changes\n- The server-side PR has new tests for the flow'],
  },
  {
    name: 'what another pull request brings',
    outcome: undefined,
    when: (signs) =>
      signs.verb?.form === 'present' &&
      NEEDS_ANOTHER.test(textOf(signs.words.slice(0, 6))) &&
      !leadOf(signs, 3).some((word) => is(word, 'thisChange', 'conjunction') || /^[,;]$/.test(word.text)),
    examples: ['- Depends on #41 — provides `ledger.ts`'],
  },
];

/** With one of these as its verb or object, "to `a.ts`" is where a change went. */
const PUTS_INTO =
  /^(?:appl|append|prepend|port|backport|cop[yi]|propagat|extend|extract|promot|attach|commit|push)|^(?:changes|edits?|fix(?:es)?|updates|tweaks?|improvements?)$/;

/** It follows a verb of change, and is not what was changed. */
export const ASIDE_ROWS: Row<NameSigns, Role>[] = [
  {
    name: 'given as a cause',
    outcome: undefined,
    when: (signs) =>
      signs.kind === 'name' &&
      does(signs, 'fixes', 'removes') &&
      /(?:Error|Exception|Warning)$|^E[A-Z]+$|^[A-Z]+\d+$/.test(signs.text) &&
      !isCalledCode(signs),
    examples: ['Fixed the `RangeError` at midnight'],
  },
  {
    name: 'an entry in a list that a file keeps',
    outcome: undefined,
    when: (signs) =>
      signs.kind === 'path' && signs.link === 'object' && does(signs, 'adds', 'removes') && isEntry(signs),
    examples: ['Added `dist/` to `.gitignore`', 'Added `client.ts` as an entry point in `knip.json`'],
  },
  {
    name: "the user's file, which a setting belongs to",
    outcome: undefined,
    when: (signs) =>
      signs.kind === 'path' &&
      !isSourcePath(signs.text) &&
      says(nounsAfter(signs).slice(0, 1), /^(?:setting|option|key|entry|field|section|property)s?$/) &&
      says(signs.before, /^new$/),
    examples: ['## Changes\n- New `airflow.cfg` setting'],
  },
  {
    name: 'a kind of thing, whose members follow',
    outcome: undefined,
    when: ({ kind, text, word, after }) =>
      kind === 'name' &&
      !word.text.startsWith('`') &&
      /[a-z]s$/.test(text) &&
      /^[(:]$/.test(after[0]?.text ?? '') &&
      after[1]?.kind === 'name' &&
      !isHash(after[1]),
    examples: ['Removed unused devDependencies (`left-pad`, `chalk`)'],
  },
  {
    name: 'opens the next clause',
    outcome: undefined,
    when: (signs) =>
      signs.link === 'object' &&
      is(signs.words[signs.words.indexOf(signs.word) - 1], 'conjunction') &&
      /^(?:is|are|was|were|remains?|stays?)$/.test(signs.after[0]?.text ?? ''),
    examples: ['Updated the client and `spec.yml` is left for later'],
  },
  {
    name: 'what something is pointed at, or made to agree with',
    outcome: ['changed', 'possible'],
    when: (signs) => {
      if (signs.kind !== 'path' || signs.via?.text !== 'to' || !does(signs, 'edits', 'fixes', 'other')) return false;
      const [verb, to] = [signs.verb?.word, signs.via].map((word) => signs.words.indexOf(word as Word));
      return !says(signs.words.slice(verb, to), PUTS_INTO);
    },
    examples: ['Aligned the README to `setup.py`', 'Changed the import to `src/utils.ts`'],
  },
  {
    name: 'a test file, with the result of its run',
    outcome: undefined,
    when: ({ kind, link, after }) =>
      kind === 'path' &&
      link === 'topic' &&
      /^[|:(—–-] (?:all )?\d+(?:\/\d+)? (?:tests? )?(?:pass(?:ed|ing)?|failed|skipped)\b/.test(textOf(after)),
    examples: ['## Changes\n- `cart.test.ts`: 32 passed, 3 skipped'],
  },
  {
    name: 'a recipe that was run',
    outcome: undefined,
    when: (signs) => /^(?:re)?built$/.test(signs.via?.text ?? '') && /(?:Docker|Container|Make)file$/.test(signs.text),
    examples: ['- Built the `Dockerfile`'],
  },
  {
    name: 'in an instruction to the reader, above its example',
    outcome: ['changed', 'possible'],
    when: (signs) =>
      signs.kind === 'path' &&
      signs.link === 'place' &&
      signs.verb?.form === 'imperative' &&
      !signs.setting.isItem &&
      signs.after.length === 1 &&
      signs.after[0]?.text === ':',
    examples: ['Add the fixture in `conftest.py`:'],
  },
  {
    name: 'a file that the program generates',
    outcome: ['changed', 'possible'],
    when: (signs) =>
      signs.kind === 'path' &&
      !does(signs, 'removes') &&
      says(signs.before, /^(?:(?:auto-)?generated|emitted|resulting|scaffolded)$/),
    examples: ['Updates the generated `export.config.js` file'],
  },
];
