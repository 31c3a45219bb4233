import { amountOf } from '../../text/literals.js';
import { type Entity, valueNamedBy } from '../outline/shape.js';
import type { Tokens } from '../outline/tokens.js';
import type { Subject } from '../types.js';
import type { NamedRole } from './names.js';
import { compile } from './skeleton.js';

const SET_TO = 'what a name is set to';
const ASSIGNED = 'what a name is written with';
const LEADS_TO_VALUE = /^(?:to|→|now|version)$/;
const SETS = compile('OWN (?:SETS|EDITS)WORD{0,3}$');
const SETS_PACKAGE = /\b(?:bump|upgrad|downgrad|updat|pin)\w* (?:the )?([\w@./-]+)(.*)$/is;
/** The bump is a verb of the author's, and no noun as in "the bump to 2.0.1". */
const OWN_BUMP = /(?:^\W*|[:;,] |\b(?:and|also|I|we|I've|this(?: PR)?) )(?:bump|upgrad|downgrad|updat|pin)/i;
/** What may stand between a name and "to": the noun for it, and its old value. */
const BETWEEN =
  /^:?(?: (?:default|value|version|limit|constant|dependency|package|crate|gem|action|image|setting|option|submodule|pin|up|down|back)){0,2}[ :(]*(?:(?:from )?\W{0,3}(?:v?\d|true|false|["'])\S*(?: [a-z]{1,12}(?= to))? ?)?(?:to(?: version)?|→|[-=]>|is now|now defaults to) \W{0,2}$/i;
const PLAIN_NOUN = /\b((?:[a-z-]+ ){0,2}?[a-z]+)(?: from \S+(?: [a-z]+)?)? (?:to|is now) \W?$/i;
/** "A 10-second timeout". */
const MEASURED =
  /\b(\d+(?:\.\d+)?)[- ]?(ms|s|(?:milli)?second|minute|hour|day|[KMG]i?B) ((?:[a-z]+ )?(?:timeout|delay|limit|interval|cap|ttl|deadline))\b/i;
const NOT_A_PACKAGE = /^(?:to|version|it|them|dependency|dependencies|package|packages|this|release)$/;

/** The values and versions that a sentence gives to names: "Raised `LIMIT` from 5 to 9", "redis 4.7 → 5.2.0". */
export const readValues = (text: string, { words, named }: Tokens, mentions: readonly NamedRole[]): Subject[] =>
  words.flatMap((word, at): Subject[] => {
    const value = (LEADS_TO_VALUE.test(words[at - 1]?.text ?? '') && valueNamedBy(word, text)) || named[at];
    if (value?.kind !== 'value' && value?.kind !== 'version') return [];
    const lead = (start: number): string => text.slice(Math.max(start, word.start - 80), word.start);
    const name = mentions.findLast(
      (each) =>
        each.named.kind === 'name' && each.at < at && at - each.at < 12 && BETWEEN.test(lead(words[each.at]?.end ?? 0)),
    );
    const isPlain = name !== undefined && SETS.test(name.before) && name.chances.mentioned < 0.5;
    const isOwn =
      name !== undefined && (isPlain || name.before === '' || name.chances.mentioned + name.chances.removed < 0.4);
    const stated = {
      text: value.text,
      of: name?.named.text,
      certainty: isPlain ? 'sure' : 'doubtful',
      reason: SET_TO,
    } as const;
    if (
      value.kind === 'version' &&
      /^\d+\.\d+\.|^[v^~]|version|bump|grade|\bpin/i.test(`${word.text.replace('`', '')} ${text}`)
    ) {
      if (isOwn) return [{ ...stated, kind: 'version', action: 'added' }];
      // A package is often named without code marks, right after the verb.
      const [, bare = '', between = ''] = (!name && SETS_PACKAGE.exec(lead(0))) || [];
      if (!bare || !(bare === 'to' ? /^(?: version)?\W*$/ : BETWEEN).test(between)) return [];
      return [
        {
          ...stated,
          kind: 'version',
          action: 'added',
          certainty: OWN_BUMP.test(text) ? 'sure' : 'doubtful',
          of: NOT_A_PACKAGE.test(bare) ? undefined : bare,
        },
      ];
    }
    const next = words[at + 1];
    const unit = value.value ?? (next?.kind === 'word' && amountOf(`1 ${next.text}`) ? next.text : undefined);
    if (isOwn) return [{ ...stated, kind: 'value', action: 'changed', unit }];
    // In "Changed the port to 8080", only the code can tell whether `port` is a name.
    const noun = !name && PLAIN_NOUN.exec(lead(0))?.[1];
    return noun ? [{ ...stated, kind: 'value', action: 'mentioned', unit, of: noun, isInWords: true }] : [];
  });

/** The value written with a name, as in `LIMIT = 30`. For a mere mention, as in "when `strict: true`", it is `unlikely`. */
export function assignedValue({ value, text }: Entity, { certainty, action, paths }: Subject): Subject[] {
  if (value === undefined || action === 'removed' || action === 'used' || action === 'present') return [];
  const stated = { kind: 'value', text: value, of: text, paths, isWrittenAsCode: true, reason: ASSIGNED } as const;
  return [
    action === 'mentioned' ? { ...stated, action, certainty: 'unlikely' } : { ...stated, action: 'changed', certainty },
  ];
}

/** Reads a value before its noun, as in "a 10-second timeout". It is too vague to contradict, so it can only confirm. */
export function measuredValue(sentence: string): Subject[] {
  const [, text, unit, of] = MEASURED.exec(sentence) ?? [];
  return text
    ? [{ kind: 'value', text, unit, of, isInWords: true, action: 'mentioned', certainty: 'unlikely', reason: SET_TO }]
    : [];
}
